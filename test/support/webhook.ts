import { text } from "node:stream/consumers";
import { listenOnLoopback, type LoopbackServer } from "./chain";

export interface TestWebhook extends LoopbackServer {
  /** Each line of each message that it has taken. */
  lines: string[];
  /** While this is set, it refuses every message with this text. */
  refusal?: string;
}

/** Takes messages as a webhook of Discord does. */
export async function serveWebhook(): Promise<TestWebhook> {
  const state: Omit<TestWebhook, keyof LoopbackServer> = { lines: [] };
  const server = await listenOnLoopback(async (request, response) => {
    const { content } = JSON.parse(await text(request));
    if (state.refusal !== undefined) return void response.writeHead(404).end(state.refusal);
    state.lines.push(...content.split("\n"));
    response.writeHead(204).end();
  });
  return Object.assign(state, server);
}
