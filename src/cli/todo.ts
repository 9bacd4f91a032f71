import { type Cli, SENDS } from "../core/cli/command";
import { accountArgument } from "../core/cli/context";
import type { Commands } from "../core/cli/mode";
import { showTime } from "../core/formats";
import { readNeeds } from "../core/sdk/read-needs";

function register(cli: Cli): void {
  cli.command("todo", {
    args: { address: accountArgument },
    uses: SENDS,
    async run({ address }, context) {
      const account = await context.addressOr(address);
      const needs = await readNeeds(await context.connect(), account);
      const lines = needs.flatMap(({ text, deadline, command }) => [
        deadline === undefined ? text : `${text} Do it by ${showTime(deadline)}.`,
        `  fairdeck ${command}`,
      ]);
      return { json: { account, needs }, lines: lines.length > 0 ? lines : [`Nothing is waiting for ${account}.`] };
    },
  });
}

export const commands: Commands = { register };
