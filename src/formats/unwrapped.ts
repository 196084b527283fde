/** Without the comment or the code fence that a file may be passed round in. */
export function unwrapped(text: string): string {
  return text
    .trim()
    .replace(/^((\/\/|#|```)[^\n]*\n){1,20}/, "")
    .replace(/\n```$/, "");
}
