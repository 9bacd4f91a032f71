import { z } from "zod";
import { type Cli, flag, type Report } from "../core/cli/command";
import type { Commands } from "../core/cli/mode";
import { InputError } from "../core/engine";
import { wholeNumberText } from "../core/formats";
import { withAnvil } from "../core/ops/anvil";
import { createNarrator } from "./narrator";
import { servePage } from "./page-server";
import { requireDemoFolder } from "./saved-run";
import { serveDemo } from "./serve";
import { DAY_SECONDS } from "./stage";
import { tellDemo } from "./tell";

function register(cli: Cli): void {
  cli.command("demo", {
    options: {
      out: z.string().optional().describe("leave the deployment record and the proofs in this folder"),
      serve: flag("keep the chain and a keeper running, and serve the web page on loopback"),
      port: wholeNumberText(0, 65_535).optional().describe("the page's port (default: a free one)"),
      chainPort: wholeNumberText(0, 65_535).optional().describe("the chain's port (default: a free one)"),
      verbose: flag("show every step, round and turn, with addresses and exact amounts"),
    },
    async run({ out, serve, port, chainPort, verbose }, context) {
      if (port !== undefined && !serve) throw new InputError("--port goes with --serve");
      if (out !== undefined) await requireDemoFolder(out);
      const narrator = createNarrator(context, verbose);
      // The chain starts six game days in the past, so that its clock matches real time once the week is played.
      const chain = { port: chainPort, args: ["--timestamp", String(Math.floor(Date.now() / 1000) - 6 * DAY_SECONDS)] };
      const page = serve ? await servePage(port ?? 0) : undefined;
      const end = new AbortController();
      try {
        return await withAnvil<Report | undefined>(chain, (anvil) =>
          page
            ? serveDemo(anvil, context, narrator, page, end.signal, out)
            : tellDemo(anvil, narrator, end.signal, out),
        );
      } finally {
        end.abort();
        page?.close();
      }
    },
  });
}

export const commands: Commands = { register };
