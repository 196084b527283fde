// The stopwatch, injected as it stands before a page's own scripts. It runs in the page so that the time the
// driver takes to talk to the browser is not counted.

/** Resolves to the time at which the frame showing `isTrue()` has been painted. */
function paintedWhen(isTrue) {
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!isTrue()) return;
      observer.disconnect();
      // A message posted from an animation frame arrives just after that frame's paint.
      const channel = new MessageChannel();
      channel.port1.onmessage = () => resolve(performance.now());
      requestAnimationFrame(() => channel.port2.postMessage(null));
    });
    observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
  });
}

const textOf = (selector) => Array.from(document.querySelectorAll(selector), (each) => each.textContent).join("\n");

window.probe = {
  launch: paintedWhen(() => document.querySelector("[data-testid=primary]:enabled") && /^Day \d/m.test(textOf("h1"))),

  /** Times the next tap, until the text under `selector` changes. Null if it does not, as when a die repeats. */
  watchTap(selector) {
    const before = textOf(selector);
    const touched = new Promise((resolve) => {
      addEventListener("pointerdown", (event) => resolve(event.timeStamp), { capture: true, once: true });
    });
    const painted = paintedWhen(() => textOf(selector) !== before);
    const unchanged = () => new Promise((resolve) => setTimeout(resolve, 3000, null));
    this.tap = touched.then((start) => Promise.race([painted.then((end) => end - start), unchanged()]));
  },
};
