import { Refusal } from "../engine/refusal";

export async function cellsOf(text: string, delimiter: string): Promise<string[][]> {
  const { default: Papa } = await import("papaparse");
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  const [error] = errors;
  if (error && /[;,]/.test(delimiter)) {
    throw new Refusal(
      `A quotation mark in row ${(error.row ?? 0) + 1} is never closed. The file may have been cut short.`,
    );
  }
  // A table copied from a web page has tabs, and its quotation marks are only text.
  return error ? text.split("\n").map((line) => line.split(delimiter)) : data;
}
