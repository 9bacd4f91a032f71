import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { InputError } from "../core/engine";
import { toJson } from "../core/formats";
import { builtPath } from "../core/ops/built";

const CONTENT_TYPES: Partial<Record<string, string>> = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
};

export interface PageServer {
  url: string;
  /** Serves a value as a JSON file beside the page. */
  publish(name: string, value: unknown): void;
  close(): void;
}

/** Everything is read at the start, so no request can name a path on the disk. */
function readBuiltPage(): Map<string, Buffer | string> {
  const folder = builtPath("web");
  if (!existsSync(folder)) throw new InputError("the page is not built: run `npm run build`");
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
    statSync(path.join(folder, name)).isFile(),
  );
  return new Map(names.map((name) => [`/${name.replaceAll(path.sep, "/")}`, readFileSync(path.join(folder, name))]));
}

export async function servePage(port: number): Promise<PageServer> {
  const files = readBuiltPage();
  const server = createServer(({ url = "/" }, response) => {
    const name = url.replace(/\?.*/, "").replace(/\/$/, "/index.html");
    const content = files.get(name);
    if (content === undefined) return void response.writeHead(404).end();
    const type = CONTENT_TYPES[path.extname(name)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, "cache-control": "no-store" }).end(content);
  });
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
  } catch (cause) {
    throw new InputError(`--port ${port} cannot be used: ${(cause as NodeJS.ErrnoException).code}`, { cause });
  }
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    publish: (name, value) => void files.set(`/${name}`, toJson(value)),
    close: () => server.close().closeAllConnections(),
  };
}
