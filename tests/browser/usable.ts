import { expect } from "vitest";

async function settled() {
  await document.fonts.ready;
  await new Promise(requestAnimationFrame);
  await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
}

async function violations() {
  const { violations } = await window.axe.run({ resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
}

function smallTargets() {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  return [...top.querySelectorAll("button, a[href], input, textarea, select, summary")].flatMap((target) => {
    if (!target.checkVisibility()) return [];
    const { width, height } = (target.closest("label") ?? target).getBoundingClientRect();
    // A dense grid, of die faces or of hex grounds, may go down to 44.
    const least = target.matches(".face, .ground") ? 44 : 48;
    const isSmall =
      Math.round(width) < least || Math.round(height) < (target.matches("[data-testid=primary]") ? 88 : least);
    return isSmall ? [`${target.ariaLabel ?? target.textContent}: ${Math.round(width)}×${Math.round(height)}`] : [];
  });
}

/** A phone widens the page to fit what overflows, so `innerWidth` would hide the fault. */
function overflowing(width) {
  const scrollers = [...document.querySelectorAll("header, main, nav, .scroller, .dock, dialog, .sheet-body")];
  return [
    ...(document.documentElement.scrollWidth > width ? ["the page"] : []),
    ...scrollers
      .filter((each) => each.scrollWidth > each.clientWidth)
      .map((each) => `${each.localName}.${each.className}`),
  ];
}

/** The page must have been given axe’s source. */
export async function expectUsable({ page }) {
  for (const [width, height, colorScheme] of [
    [320, 568, "dark"],
    [390, 844, "light"],
  ]) {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    await page.evaluate(settled);
    expect.soft(await page.evaluate(violations), `axe, ${colorScheme}`).toEqual([]);
    expect.soft(await page.evaluate(smallTargets), `small targets at ${width} px`).toEqual([]);
    expect.soft(await page.evaluate(overflowing, width), `overflow at ${width} px`).toEqual([]);
  }
}
