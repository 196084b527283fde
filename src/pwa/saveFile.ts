/**
 * Hands a text file to the share sheet, or downloads it where there is none. Call it straight from a tap, with the
 * text already built: a share sheet that comes too late is refused, and the promise rejects.
 */
export async function saveFile(name: string, text: string): Promise<"shared" | "downloaded" | "cancelled"> {
  // Chrome refuses to share .json or .md, although canShare() says yes.
  const files = [new File([text], name.endsWith(".txt") ? name : `${name}.txt`, { type: "text/plain" })];
  if (!navigator.canShare?.({ files })) {
    download(name, text);
    return "downloaded";
  }
  try {
    await navigator.share({ files });
    return "shared";
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return "cancelled";
    throw error;
  }
}

function download(name: string, text: string): void {
  const link = document.createElement("a");
  // Any other type lets the browser add an extension of its own.
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  // Safari reads the file only after the person has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
