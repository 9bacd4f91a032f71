import { InputError } from "../../engine";
import {
  cancelDrandNotice,
  chanceOf,
  type Connection,
  type DrandNotice,
  forEachSource,
  postDrandNotice,
  readDrandNotice,
  readHeader,
  showDrandNotice,
} from "../../sdk";
import { type Cli, SENDS } from "../command";

/** The deployment's connection for each source of chance that is drand. */
function drandSourcesOf(connection: Connection): Connection[] {
  const sources = forEachSource(connection).filter(({ deployment }) => chanceOf(deployment).usesRelays);
  if (sources.length === 0) throw new InputError("no game of this deployment takes its seeds from drand");
  return sources;
}

export function registerDrandCommands(cli: Cli): void {
  cli.command("drand notice", {
    summary: "Say on chain that drand has stopped. If no beacon cancels that in time, waiting games are refunded",
    uses: SENDS,
    async run(_, context) {
      const notices = [];
      for (const source of drandSourcesOf(await context.connectToSend())) {
        const transaction = (await readDrandNotice(source)) === null ? await postDrandNotice(source) : null;
        const notice = (await readDrandNotice(source)) as DrandNotice;
        const text = showDrandNotice(notice, (await readHeader(source, "latest")).timestamp);
        notices.push({ ...notice, text, transaction });
      }
      return { json: { notices }, lines: notices.map(({ text }) => text) };
    },
  });

  cli.command("drand cancel", {
    summary: "Cancel a notice that drand has stopped, by sending a newer beacon",
    uses: SENDS,
    async run(_, context) {
      const transactions = [];
      for (const source of drandSourcesOf(await context.connectToSend())) {
        const sent = await cancelDrandNotice(source);
        if (sent !== null) transactions.push(sent);
      }
      return {
        json: { transactions },
        lines: [transactions.length > 0 ? "The notice is cancelled." : "No notice stands."],
      };
    },
  });
}
