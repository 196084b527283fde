// The stopwatch, injected as it stands before a page's own scripts. It runs in the page so that the time the
// driver takes to talk to the browser is not counted.

const INPUTS = ["pointerdown", "beforeinput", "change", "hashchange"];

// The next frame can begin before any task runs, and the page's work in it is no part of this frame.
let beforeFrameWork = () => {};
const requestFrame = requestAnimationFrame;
window.requestAnimationFrame = (work) =>
  requestFrame((frame) => {
    beforeFrameWork(frame);
    work(frame);
  });

/** Resolves to the time at which the frame showing `isTrue()` has been painted. */
function paintedWhen(isTrue) {
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!isTrue()) return;
      observer.disconnect();
      const stop = () => resolve(performance.now());
      requestAnimationFrame((painting) => {
        // Whichever comes first after this frame's paint. A plain message would wait behind work put off until then.
        scheduler.postTask(stop, { priority: "user-blocking" });
        beforeFrameWork = (frame) => frame > painting && stop();
      });
    });
    observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
  });
}

const textOf = (selector) => Array.from(document.querySelectorAll(selector), (each) => each.textContent).join("\n");

window.probe = {
  launch: paintedWhen(() => document.querySelector("[data-testid=primary]:enabled") && /^Day \d/m.test(textOf("h1"))),

  /**
   * Times the next input, until the text under `selector` matches `pattern`. With no pattern any change will do, and
   * the time is null if none comes, as when a die repeats.
   */
  watch({ selector, pattern }) {
    const before = textOf(selector);
    const begun = new Promise((resolve) => {
      for (const input of INPUTS)
        addEventListener(input, (event) => resolve(event.timeStamp), { capture: true, once: true });
    });
    const painted = paintedWhen(() => (pattern ? pattern.test(textOf(selector)) : textOf(selector) !== before));
    const givenUp = () =>
      new Promise((resolve, reject) => {
        if (pattern) setTimeout(reject, 120_000, new Error(`${selector} never showed ${pattern}.`));
        else setTimeout(resolve, 3000, null);
      });
    this.time = begun.then((start) => Promise.race([painted.then((end) => end - start), givenUp()]));
  },

  /** Gives the length of each frame from the next touch until the finger lifts. */
  watchFrames() {
    this.frames = new Promise((resolve) => {
      const starts = [];
      let isDown = true;
      const note = (start) => {
        starts.push(start);
        if (isDown || starts.length < 2) requestAnimationFrame(note);
        else resolve(starts.slice(1).map((each, place) => each - starts[place]));
      };
      addEventListener("pointerdown", () => requestAnimationFrame(note), { capture: true, once: true });
      addEventListener("pointerup", () => (isDown = false), { capture: true, once: true });
    });
  },
};
