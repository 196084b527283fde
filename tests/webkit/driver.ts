import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { serve } from "../browser/harness.ts";

const PATIENCE = 30_000;

/** Tries until `attempt` gives something, and gives that. */
export async function until(what: string, attempt: () => Promise<unknown>) {
  let failure: unknown;
  for (const end = Date.now() + PATIENCE; Date.now() < end; await sleep(100)) {
    const result = await attempt().catch((error) => {
      failure = error;
    });
    if (result) return result;
  }
  throw new Error(`Gave up waiting for ${what}.`, { cause: failure });
}

async function freePort() {
  const site = await serve();
  await site.stop();
  return new URL(site.url).port;
}

/** WebKitGTK over WebDriver, which Playwright doesn't speak. */
export async function openWebKit() {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  await once(driver, "spawn").catch(() => {
    throw new Error("WebKitWebDriver is missing. On Debian: apt-get install webkit2gtk-driver xvfb");
  });
  async function call(method, path, body?) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  process.on("exit", () => driver.kill());
  await until("the driver", () => call("GET", "/status"));
  const { sessionId, capabilities } = await call("POST", "/session", { capabilities: {} });
  const post = (path, body = {}) => call("POST", `/session/${sessionId}${path}`, body);
  const run = (script, ...args) => post("/execute/sync", { script, args });
  const find = async (xpath) => Object.values(await post("/element", { using: "xpath", value: xpath }))[0];
  const click = (xpath) => until(xpath, async () => post(`/element/${await find(xpath)}/click`).then(() => true));
  const text = (selector = "body") => run("return document.querySelector(arguments[0])?.innerText ?? ''", selector);
  await post("/window/rect", { width: 430, height: 900 });
  return {
    version: capabilities.browserVersion,
    run,
    text,
    click,
    open: (url) => post("/url", { url }),
    reload: () => post("/refresh"),
    screenshot: async () => Buffer.from(await call("GET", `/session/${sessionId}/screenshot`), "base64"),
    /** The button or link whose name starts so. */
    tap: (name) =>
      click(`//*[self::button or self::a][starts-with(normalize-space(), "${name}") or @aria-label="${name}"]`),
    sees: (pattern, selector?) => until(`${pattern}`, async () => pattern.test(await text(selector))),
    choose: (path) =>
      until("a file input", async () =>
        post(`/element/${await find("//input[@type='file']")}/value`, { text: path }).then(() => true),
      ),
    close: () => call("DELETE", `/session/${sessionId}`).finally(() => driver.kill()),
  };
}
