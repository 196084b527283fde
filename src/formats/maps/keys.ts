import type { Key } from "../../engine/hex/schema";

/** In a key, braces roll dice and double brackets call a table. In someone else's text they mean neither. */
function inert(text: string = ""): string {
  return text
    .replace(/\[\[(?:[^[\]|]*\|)?([^[\]|]*)\]\]/g, "$1")
    .replace(/\[{2,}/g, "[")
    .replaceAll("{", "(")
    .replaceAll("}", ")")
    .trim();
}

function passages(...texts: (string | false | null | undefined)[]): string {
  return texts.reduce<string>((all, text) => (all && text ? `${all}\n\n${text}` : all || text || ""), "");
}

function isPlace({ name, site, aloud }: Key): boolean {
  return Boolean(name || site || aloud);
}

/** A hex has one key, so a second place in it goes into the secret text. What `before` already says is not repeated. */
export function joinedKey(old: Key | undefined, given: Partial<Key>, before?: Key): Key {
  const fresh = (part: "name" | "aloud" | "secret"): string => {
    const text = inert(given[part]);
    return before?.[part === "name" ? "secret" : part].includes(part === "name" ? `: ${text}.` : text) ? "" : text;
  };
  const key: Key = {
    name: fresh("name").replace(/\s+/g, " "),
    site: given.site ?? null,
    aloud: fresh("aloud"),
    secret: fresh("secret"),
    ...(given.isHidden && { isHidden: true }),
  };
  if (!old) return key;
  if (!isPlace(key)) return { ...old, secret: passages(old.secret, key.secret) };
  if (!isPlace(old)) return { ...key, secret: passages(old.secret, key.secret) };
  const isSame = key.name !== "" && key.name.toLowerCase() === old.name.toLowerCase();
  if (Boolean(old.isHidden) !== Boolean(key.isHidden) && !isSame && !(before?.isHidden && old.isHidden)) {
    const [open, hidden] = old.isHidden ? [key, old] : [old, key];
    const title = `Hidden here: ${hidden.name || hidden.site || "something"}.`;
    return { ...open, secret: passages(open.secret, title, hidden.aloud, hidden.secret) };
  }
  return {
    ...old,
    name: old.name || key.name,
    site: old.site ?? key.site,
    aloud: passages(old.aloud, key.aloud),
    secret: passages(old.secret, old.name && key.name && !isSame && `Also here: ${key.name}.`, key.secret),
  };
}
