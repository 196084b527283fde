import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

/** Serves the files in `dir`, and resolves to the address that it listens on. */
export async function serve(dir: string, host: string, port: number): Promise<AddressInfo> {
  // `dev` reads the folder at each request and has the browser check back, so a new build shows up as an update.
  const server = createServer(sirv(dir, { dev: true, etag: true }));
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    throw new Error(explain(error as NodeJS.ErrnoException, host, port));
  }
  return server.address() as AddressInfo;
}

function explain(error: NodeJS.ErrnoException, host: string, port: number): string {
  switch (error.code) {
    case "EADDRINUSE":
      return `Port ${port} is in use. Daymarch may be running already; if not, choose another with --port.`;
    case "EACCES":
      return `You are not allowed to use port ${port}. Choose one above 1023 with --port.`;
    case "EADDRNOTAVAIL":
    case "ENOTFOUND":
    case "EAI_AGAIN":
      return `"${host}" is not an address of this computer. --host alone uses all of them.`;
    default:
      return error.message;
  }
}
