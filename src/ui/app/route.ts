import { type Signal, signal } from "@preact/signals";

export interface Route {
  screen: string;
  /** What the screen is about: the `x` of `#/regions/x`. */
  subject: string;
}

function parseRoute(hash: string): Route {
  const [screen = "", subject = ""] = hash.replace(/^#\/?/, "").split("/");
  return { screen: screen || "day", subject: new URLSearchParams(`s=${subject}`).get("s") ?? "" };
}

export const route: Signal<Route> = signal(parseRoute(location.hash));

// This comes within the tap on a link, where `hashchange` comes a frame later.
addEventListener("popstate", () => {
  const next = parseRoute(location.hash);
  if (next.screen !== route.value.screen || next.subject !== route.value.subject) route.value = next;
});

export function linkTo(screen: string, subject?: string): string {
  return subject ? `#/${screen}/${encodeURIComponent(subject)}` : `#/${screen}`;
}

export function go(screen: string, subject?: string): void {
  location.hash = linkTo(screen, subject);
  route.value = parseRoute(location.hash);
}
