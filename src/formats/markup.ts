import { textFaults } from "../engine/tables/check";

const ENTITIES: Record<string, string> = Object.fromEntries(
  "amp& lt< gt> quot\" apos' nbsp\u00a0 ndash– mdash— lsquo‘ rsquo’ ldquo“ rdquo” hellip… times× minus− deg° frac12½ frac14¼ szligß aeligæ oslashø"
    .split(" ")
    .map((pair) => [pair.slice(0, -1), pair.slice(-1)]),
);
const ACCENTS: string[] = ["grave", "acute", "circ", "tilde", "", "", "", "", "uml", "", "ring"];
const TAG: RegExp =
  /<\/?(?:a|b|i|u|s|em|strong|span|font|img|sup|sub|small|code|mark|section|table|tbody|thead|td|th|ul|ol|blockquote|script|style)(?:\s[^<>]*)?\/?>/gi;
const BREAK: RegExp = /<\/?(?:br|p|div|li|tr|hr|h\d)(?:\s[^<>]*)?\/?>/gi;
// An escaped character hides among the noncharacters while the markup round it is taken off.
const ESCAPABLE: string = "\\`*_[]<>|&#~@.-!()+{}";
const HIDDEN: number = 0xfdd0;

export function entity(all: string, name: string): string {
  if (name.startsWith("#")) {
    const code = Number(`0${name.slice(1)}`);
    return code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : all;
  }
  const accent = ACCENTS.indexOf(name.slice(1));
  if (accent >= 0) return (name.charAt(0) + String.fromCharCode(0x300 + accent)).normalize();
  return Object.hasOwn(ENTITIES, name) ? (ENTITIES[name] ?? all) : all;
}

function rolled(dice: string): string {
  const insert = `{${dice.trim()}}`;
  return textFaults(insert, []).length > 0 ? dice : insert;
}

/** Takes Markdown, HTML, Obsidian and Foundry markup off a text. Inline rolls become `{2d6}`. */
export function plainText(marked: string): string {
  const spaced = marked.replace(/[\u200b\u00ad\ufeff]/g, "").replace(/[^\S\n]+/g, " ");
  if (!/[\\`*_[<&~\n]/.test(spaced)) return spaced.trim();
  return spaced
    .replace(/\\(.)/g, (all, sign) =>
      ESCAPABLE.includes(sign) ? String.fromCharCode(HIDDEN + ESCAPABLE.indexOf(sign)) : all,
    )
    .replace(BREAK, "\n")
    .replace(TAG, "")
    .replace(/`dice: ?(\[\[[^[\]]*\]\])[^`]{0,40}`/g, "$1")
    .replace(/`dice[-+\w]{0,4}: ?([^`|\ufdd8]*)[^`]{0,40}`/g, (_, dice) => rolled(dice))
    .replace(/\[\[\/(?:r|roll|gmr|gmroll|br|pr|sr) ([^[\]#]*)(?:#[^[\]]*|\[\w*\])?\]\](?:\{[^{}]*\})?/g, (_, dice) =>
      rolled(dice),
    )
    .replace(
      /\[\[\/(\w+) ([^[\]]*)\]\](?:\{([^{}]*)\})?/g,
      (_, command, what, label) => label ?? (/^(save|check|damage)$/.test(command) ? `${what} ${command}` : what),
    )
    .replace(/\[\[(\d*d\d[-+*\dd ]{0,20})\]\]/g, (_, dice) => rolled(dice))
    .replace(/(?:@|&amp;|&)(\w{1,20})\[([^[\]]*)\](?:\{([^{}]*)\})?/g, (_, kind, target, label) =>
      /RollTable/.test(kind + target) ? `[[${label ?? target}]]` : (label ?? target),
    )
    .replace(/!?\[\[[^[\]|\ufdd8]*[|\ufdd8]([^[\]]*)\]\]/g, "$1")
    .replace(/!?\[([^[\]]*)\]\((?:[^()]|\([^()]*\)){0,500}\)/g, (all, label) => (all.startsWith("!") ? "" : label))
    .replace(/(?<![\w*])(\*{1,3}|_{1,3}|~~|`)(?=\S)([^*_~`]*)(?<=\S)\1(?!\w)/g, "$2")
    .replace(/\*\*|`/g, "")
    .replace(/&(#\d{1,7}|#x[\da-f]{1,6}|\w{2,8});/gi, entity)
    .replace(/[^\S\n]+/g, " ")
    .replace(/ ?\n ?/g, "\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim()
    .replace(/[\ufdd0-\ufde4]/g, (hidden) => ESCAPABLE.charAt(hidden.charCodeAt(0) - HIDDEN));
}

/** Markdown that shows this text, and that `plainText` reads back. */
export function escaped(text: string): string {
  return text
    .replace(/\[\[[\p{L}][\p{L} ,:'’()-]*\]\](?!\()|[\\`*_[\]<>|&#~]/gu, (found) =>
      found.length > 1 ? found : `\\${found}`,
    )
    .replace(/\r?\n/g, "<br>");
}
