import { type Signal, signal } from "@preact/signals";

type InstallState = "installed" | "promptable" | "ios" | "manual" | "insecure";

/** Chromium's `beforeinstallprompt` event, which the DOM types leave out. */
interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

/** How the app can be put on this phone's home screen, if it is not there yet. */
export const installState: Signal<InstallState> = signal(stateWithoutOffer());

let offer: InstallOffer | undefined;

function stateWithoutOffer(): InstallState {
  if (!isSecureContext) return "insecure";
  if (matchMedia("(display-mode: standalone)").matches) return "installed";
  // An iPad calls itself a Mac, but no Mac has a touch screen.
  return /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0 ? "ios" : "manual";
}

/** Call it at launch: the browser makes its offer once, and early. */
export function watchInstall(): void {
  addEventListener("beforeinstallprompt", (event) => {
    // Keeps the browser's own banner off the big button.
    event.preventDefault();
    offer = event as InstallOffer;
    installState.value = "promptable";
  });
  addEventListener("appinstalled", () => {
    installState.value = "installed";
  });
}

/** Opens the browser's install dialog. Call it from a tap. */
export async function promptInstall(): Promise<void> {
  const taken = offer;
  if (!taken) return;
  // An offer works only once, whatever the answer.
  offer = undefined;
  installState.value = stateWithoutOffer();
  await taken.prompt();
}
