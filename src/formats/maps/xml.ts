import { Parser } from "saxen";
import { Refusal } from "../../engine/refusal";
import type { Pause } from "../file";

export interface Tag {
  name: string;
  attributes: Record<string, string | undefined>;
  text: string;
  children: Tag[];
}

const PIECE: number = 2 ** 17;

export function childrenOf(tag: Tag | undefined, name: string): Tag[] {
  return tag?.children.filter((child) => child.name === name) ?? [];
}

/** Gives the root. `onOpen` sees each tag as it starts, and may refuse the file. */
export async function parseXml(given: string, onOpen: (tag: Tag) => void, pause?: Pause): Promise<Tag> {
  // Worldographer writes `y = "0"`, and saxen takes no spaces there.
  const xml = given.replace(/ = ?"|= "/g, '="');
  const open: Tag[] = [{ name: "", attributes: {}, text: "", children: [] }];
  const inner = (): Tag => open.at(-1) as Tag;
  const refuse = (): never => {
    throw new Refusal("This map’s XML has been cut short or altered, and can’t be read to its end.");
  };
  const parser = new Parser();
  parser.on("openTag", (name, read, decode) => {
    const attributes = read() || {};
    for (const key in attributes) attributes[key] = decode(attributes[key] ?? "");
    const tag = { name, attributes, text: "", children: [] };
    inner().children.push(tag);
    open.push(tag);
    onOpen(tag);
  });
  parser.on("closeTag", () => open.length > 1 && open.pop());
  parser.on("text", (text, decode) => (inner().text += decode(text)));
  parser.on("cdata", (text) => (inner().text += text));
  parser.on("error", refuse);
  // Pieces grow with the file, since an unfinished tag is searched again with each.
  const size = Math.max(PIECE, xml.length >> 6);
  for (let from = 0; from < xml.length; from += size) {
    parser.write(xml.slice(from, from + size));
    await pause?.(from / xml.length);
  }
  parser.end();
  return (open.length === 1 && inner().children[0]) || refuse();
}
