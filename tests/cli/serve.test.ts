import { describe, expect, test } from "vitest";
import { version } from "../../package.json";
import { parseOptions } from "../../src/cli/options.ts";
import { run, start } from "./command.ts";

describe("serving", () => {
  test("serves the app on loopback, and has the browser check back for updates", async () => {
    const url = await start(["--port", "0"]);
    expect(url.hostname).toBe("127.0.0.1");
    expect(await (await fetch(url)).text()).toContain("<title>Daymarch</title>");

    const worker = await fetch(new URL("sw.js", url));
    expect(worker.headers.get("content-type")).toContain("javascript");
    expect(worker.headers.get("cache-control")).toBe("no-cache");
    const manifest = await fetch(new URL("manifest.webmanifest", url));
    expect(manifest.headers.get("content-type")).toContain("application/manifest+json");
  });

  test.each(["missing.js", "..%2Fpackage.json"])("has nothing at /%s", async (path) => {
    const url = await start(["--port", "0"]);
    expect((await fetch(url.href + path)).status).toBe(404);
  });

  test("says so when the port is busy", async () => {
    const { port } = await start(["--port", "0"]);
    expect(run(["--port", port])).toMatchObject({ status: 1, stderr: expect.stringContaining(`${port} is in use`) });
  });
});

describe("options", () => {
  test.each([
    [[], "127.0.0.1", 4620],
    [["--port=8080"], "127.0.0.1", 8080],
    [["--host"], "0.0.0.0", 4620],
    [["--host", "--port", "8080"], "0.0.0.0", 8080],
    [["--host", "192.168.1.20"], "192.168.1.20", 4620],
  ])("%j means %s:%i", (args, host, port) => {
    expect(parseOptions(args)).toMatchObject({ host, port });
  });

  test("--help and --version print and stop", () => {
    expect(run(["--help"])).toMatchObject({ status: 0, stdout: expect.stringContaining("--host [address]") });
    expect(run(["--version"])).toMatchObject({ status: 0, stdout: `${version}\n` });
  });

  test.each([
    [["--port", "eighty"], 'not "eighty"'],
    [["--port", "65536"], "from 0 to 65535"],
    [["--port", "80.5"], "a whole number"],
    [["--port"], "argument missing"],
    [["--host="], "empty address"],
    [["--prot", "80"], "Unknown option '--prot'"],
    [["serve"], "Unexpected argument 'serve'"],
  ])("%j is refused, with the cause", (args, cause) => {
    expect(run(args)).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(cause) });
  });
});
