import { encryptKeystoreJson, Wallet } from "ethers";
import { existsSync } from "node:fs";
import { z } from "zod";
import { agreeTo } from "../core/cli/agree";
import { type Cli, flag, type Report, SENDS } from "../core/cli/command";
import type { Context } from "../core/cli/context";
import { outputFileSchema, readUserFile } from "../core/cli/files";
import type { Commands } from "../core/cli/mode";
import { InputError } from "../core/engine";
import { addressSchema, formatAmount, readFormat, showEther, showValue } from "../core/formats";
import { invitationIn } from "../core/formats/invitation-link";
import { recoveryFormat } from "../core/formats/recovery";
import { createPrivateFile } from "../core/ops/files";
import { accountOf, showAmount } from "../core/sdk";
import { acceptInvitation } from "../core/sdk/accounts/invitations";
import { moveEverything } from "../core/sdk/accounts/move";
import { readDisplayNames, setDisplayName } from "../core/sdk/accounts/names";
import { tellMove } from "../core/sdk/accounts/tell-move";

const out = outputFileSchema.default("keystore.json").describe("where to write the keystore");

async function choosePassword({ env, askSecret, isInteractive }: Context): Promise<string> {
  const password = env.FAIRDECK_KEYSTORE_PASSWORD ?? (await askSecret("A password for the keystore:"));
  if (!password) throw new InputError("a keystore needs a password: type one, or set FAIRDECK_KEYSTORE_PASSWORD");
  // A slip in a password that nobody sees would lock the account for good.
  const isTyped = env.FAIRDECK_KEYSTORE_PASSWORD === undefined && isInteractive;
  if (isTyped && (await askSecret("The same password again:")) !== password) {
    throw new InputError("the two passwords differ, so nothing was written");
  }
  return password;
}

async function writeKeystore(
  file: string,
  open: () => Promise<Pick<Wallet, "address" | "privateKey">>,
  context: Context,
) {
  if (existsSync(file)) throw new InputError(`${file} exists already, and may hold a key; choose another --out`);
  const { address, privateKey } = await open();
  const password = await choosePassword(context);
  context.progress("Encrypting the key");
  await createPrivateFile(file, `${await encryptKeystoreJson({ address, privateKey }, password)}\n`);
  return {
    json: { address, keystore: file },
    lines: [
      `The account ${address} is in ${file}.`,
      "Keep a copy of that file and its password. Nobody can restore either.",
      `To use it, give --keystore ${file}, or set FAIRDECK_KEYSTORE.`,
    ],
  } satisfies Report;
}

function register(cli: Cli): void {
  cli.command("account new", {
    summary: "Make a new account, and write it to an encrypted keystore",
    options: { out },
    run: ({ out: file }, context) => writeKeystore(file, async () => Wallet.createRandom(), context),
  });

  cli.command("account import", {
    summary: "Write a guest account from the web page to an encrypted keystore",
    args: { file: z.string().optional().describe("its recovery file (default: you are asked for the phrase)") },
    options: { out },
    run({ file, out: keystore }, context) {
      const asked = async () => readFormat(recoveryFormat, (await context.askSecret("The recovery phrase:")) ?? "");
      return writeKeystore(
        keystore,
        () => (file === undefined ? asked() : readUserFile(file, recoveryFormat)),
        context,
      );
    },
  });

  cli.command("account accept", {
    summary: "Move an invitation link's ETH to your account. You are asked for the link, since it holds a key",
    uses: SENDS,
    async run(_, context) {
      const connection = await context.connectToSend();
      const invitation = invitationIn((await context.askSecret("The invitation link:")) ?? "");
      const { amount, ...transaction } = await acceptInvitation(connection, invitation, await accountOf(connection));
      return {
        json: { amount: formatAmount(amount), transaction },
        lines: [`The invitation has paid you ${showEther(amount)}.`],
      };
    },
  });

  cli.command("account name", {
    summary: "Show or choose the name under which other players see you",
    args: { name: z.string().optional().describe('up to 31 bytes; "" removes your name') },
    uses: SENDS,
    async run({ name: typed }, context) {
      const connection = await context.connectToSend();
      const account = await accountOf(connection);
      const { name, ...transaction } =
        typed === undefined
          ? { name: (await readDisplayNames(connection, [account])).get(account) ?? "" }
          : await setDisplayName(connection, typed);
      return {
        json: { account, name, ...(typed !== undefined && { transaction }) },
        lines: [name === "" ? `${account} has no name.` : `${account} is shown as ${showValue(name)}.`],
      };
    },
  });

  cli.command("account move", {
    summary: "Collect all that you are owed, and send all your cards, tokens and ETH to another account",
    args: { to: addressSchema.describe("who gets everything") },
    options: { yes: flag("do not ask") },
    uses: SENDS,
    async run({ to }, context) {
      const connection = await context.connectToSend();
      const question = `Send everything that ${await accountOf(connection)} has to ${to}? Decks and ratings stay behind.`;
      await agreeTo(context, { terms: [] }, question);
      const moved = await moveEverything(connection, to);
      const tokens = moved.tokens.map(({ token, amount }) => ({
        ...token,
        amount: formatAmount(amount, token.decimals),
      }));
      return {
        json: { to, ...moved, tokens, ether: formatAmount(moved.ether) },
        lines: tellMove(connection.deployment, moved, to, showAmount),
      };
    },
  });
}

export const commands: Commands = { register };
