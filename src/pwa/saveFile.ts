import { Refusal } from "../engine/refusal";

/**
 * Hands a file to the share sheet, or downloads it where there is none. Call it straight from a tap, with the
 * content already built: a share sheet that comes too late is refused, and the promise rejects.
 */
export async function saveFile(name: string, content: string | Blob): Promise<"shared" | "downloaded" | "cancelled"> {
  // Chrome refuses to share .json or .md, although canShare() says yes.
  const [sharedName, type] =
    typeof content === "string" ? [name.replace(/(\.txt)?$/, ".txt"), "text/plain"] : [name, content.type];
  const files = [new File([content], sharedName, { type })];
  if (!navigator.canShare?.({ files })) {
    download(name, content);
    return "downloaded";
  }
  try {
    await navigator.share({ files });
    return "shared";
  } catch (error) {
    const { name: fault } = error as Error;
    if (fault === "AbortError") return "cancelled";
    throw fault === "NotAllowedError"
      ? new Refusal("The share sheet didn’t open, so nothing is saved. Tap again.")
      : error;
  }
}

/** Whether `download` is a second way to save. In an installed iPhone app it does nothing, or strands the person. */
export function canDownloadInstead(): boolean {
  return "canShare" in navigator && !("standalone" in navigator && navigator.standalone);
}

export function download(name: string, content: string | Blob): void {
  const link = document.createElement("a");
  // Any other type lets the browser add an extension of its own.
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  // Safari reads the file only after the person has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** "daymarch-the-bell-road-2031-05-09" */
export function fileNameFor(subject: string): string {
  // The Swedish form is year-month-day, in the phone's own time zone.
  return `daymarch ${subject} ${new Date().toLocaleDateString("sv")}`.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-");
}
