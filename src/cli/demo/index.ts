import { z } from "zod";
import { InputError } from "../../engine";
import { wholeNumberText } from "../../formats";
import { withAnvil } from "../../ops";
import { type Cli, flag } from "../command";
import { servePage } from "./page-server";
import { requireDemoFolder } from "./saved-run";
import { serveDemo } from "./serve";
import { DAY_SECONDS } from "./stage";
import { tellDemo } from "./tell";

export function registerDemoCommand(cli: Cli): void {
  cli.command("demo", {
    summary: "Play and verify both games on a local chain",
    options: {
      out: z.string().optional().describe("leave the deployment record and the proofs in this folder"),
      serve: flag("keep the chain and a keeper running, and serve the web page on loopback"),
      port: wholeNumberText(0, 65_535).optional().describe("the page's port (default: a free one)"),
    },
    async run({ out, serve, port }, context) {
      if (port !== undefined && !serve) throw new InputError("--port goes with --serve");
      if (out !== undefined) await requireDemoFolder(out);
      context.progress("Starting a local chain");
      // The chain starts six days of the game ago, so that its clock is right once the week is played.
      const chain = { args: ["--timestamp", String(Math.floor(Date.now() / 1000) - 6 * DAY_SECONDS)] };
      if (!serve) return withAnvil(chain, (anvil) => tellDemo(anvil, context, out));

      const page = await servePage(port ?? 0);
      try {
        return await withAnvil(chain, (anvil) => serveDemo(anvil, context, page, out));
      } finally {
        page.close();
      }
    },
  });
}
