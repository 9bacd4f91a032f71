import { existsSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { InputError } from "../../engine";
import {
  accountSchema,
  type Deployment,
  deploymentFormat,
  formatAmount,
  type NetworkSettings,
  settingsFormat,
} from "../../formats";
import { deploy, DeployError, type DeployQuote, quoteDeployment, SHIPPED_NETWORKS, shippedSettings } from "../../ops";
import { journalFileOf } from "../../ops/deploy/journal";
import { evmnetWarnings, urlSecrets } from "../../sdk";
import { type Cli, flag, type Report } from "../command";
import { readUserFile, writeJsonFile } from "../files";
import { countOf, table } from "../layout";
import { SENDING_OPTIONS, sendingOptionsOf } from "./options";

const GAMES = ["demmortal", "pepemon"] as const;

async function readSettings(name: string, game?: (typeof GAMES)[number], owner?: string): Promise<NetworkSettings> {
  const shipped = SHIPPED_NETWORKS.find((network) => network === name);
  const given = shipped ? shippedSettings(shipped) : await readUserFile(name, settingsFormat);
  if (game !== undefined && given[game] === undefined)
    throw new InputError(`--game is ${game}, which ${name} has no settings for`);
  const others = GAMES.filter((other) => game !== undefined && other !== game);
  return { ...given, owner: owner ?? given.owner, ...Object.fromEntries(others.map((other) => [other, undefined])) };
}

/** A record is all that tells where its contracts are, so only the very same one may be written over it. */
async function refuseToOverwrite(file: string, planned: Deployment): Promise<void> {
  if (!existsSync(file)) return;
  const found = await readUserFile(file, deploymentFormat).catch(() => undefined);
  if (!isDeepStrictEqual(found, planned))
    throw new InputError(`${file} exists and is not this deployment's record; choose another --out`);
}

function requireFunds(deployer: string, { balance, needed, cost }: DeployQuote): void {
  if (balance >= needed) return;
  const [has, needs, costs] = [balance, needed, cost].map((wei) => formatAmount(wei));
  throw new DeployError(
    `${deployer} has ${has} ETH and needs ${needs}: the cost of ${costs}, and half again in case fees rise`,
  );
}

function reportQuote(deployer: string, quote: DeployQuote): Report {
  const { deployment, done, steps, gas } = quote;
  const [cost, dataFee, needed, balance] = [quote.cost, quote.dataFee, quote.needed, quote.balance].map((wei) =>
    formatAmount(wei),
  );
  const gasPriceGwei = formatAmount(quote.gasPrice, 9);
  const isFunded = quote.balance >= quote.needed;
  const guessed = steps.filter(({ estimatedBy }) => estimatedBy === "local").length;
  return {
    json: {
      dryRun: true,
      deployer,
      done,
      steps,
      gas,
      gasPriceGwei,
      dataFee,
      cost,
      needed,
      balance,
      isFunded,
      deployment,
    },
    lines: [
      ...table(
        ["Step", "Gas", "Estimated by"],
        steps.map((step) => [step.id, step.gas.toLocaleString("en-US"), step.estimatedBy]),
      ),
      "",
      ...(done > 0 ? [`An earlier run has done ${countOf(done, "step")}.`] : []),
      `${gas.toLocaleString("en-US")} gas at ${gasPriceGwei} gwei${quote.dataFee > 0n ? `, and ${dataFee} ETH for data,` : ""} cost ${cost} ETH on ${deployment.network}.`,
      ...(guessed > 0
        ? [
            `This RPC takes no state overrides, so ${countOf(guessed, "figure")} come from a local chain, whose gas rules may differ.`,
          ]
        : []),
      `${deployer} has ${balance} ETH, which is ${isFunded ? "enough" : "NOT enough"}: it needs ${needed}, in case fees rise.`,
      "Nothing was sent.",
    ],
  };
}

function reportDeployment(deployment: Deployment, out: string, offeredTo: string | null): Report {
  const rows = GAMES.flatMap((game) =>
    Object.entries(deployment[game] ?? {}).map(([name, address]) => [`${game}.${name}`, address]),
  );
  return {
    json: { record: out, offeredTo, deployment },
    lines: [
      ...table(
        ["Contract", "Address"],
        [[`entropy (${deployment.entropy.kind})`, deployment.entropy.address], ...rows],
      ),
      "",
      `Deployed on ${deployment.network}. The record is ${out}.`,
      ...(offeredTo === null
        ? []
        : [`Ownership is offered to ${offeredTo}, who takes it with: fairdeck ownership accept`]),
    ],
  };
}

export function registerDeployCommand(cli: Cli): void {
  cli.command("deploy", {
    summary: "Deploy either game or both. Run it again to resume",
    args: { settings: z.string().describe(`a settings file, or one of ${SHIPPED_NETWORKS.join(", ")}`) },
    options: {
      game: z.enum(GAMES).optional().describe("deploy only this game"),
      owner: accountSchema
        .optional()
        .describe("who is offered ownership (default: the settings' owner, or the deployer)"),
      out: z
        .string()
        .min(1)
        .default("deployment.json")
        .describe("where to write the record; its journal goes beside it"),
      dryRun: flag("show the steps and their cost, and send nothing"),
      from: accountSchema.optional().describe("the deployer's address, for a dry run without a key"),
      ...SENDING_OPTIONS,
    },
    uses: ["rpc", "account"],
    async run({ settings: name, game, owner, out, dryRun, from, ...fees }, context) {
      if (from !== undefined && !dryRun) throw new InputError("--from is only for --dry-run");
      const sending = sendingOptionsOf(fees);
      const settings = await readSettings(name, game, owner);
      const { url, options } = context.rpc();
      if (settings.publicRpc && urlSecrets(url).some((secret) => settings.publicRpc?.includes(secret))) {
        throw new InputError(
          "publicRpc is published in the record, and it holds a part of your RPC URL that looks like a key",
        );
      }
      const target = { ...options, settings, rpc: url, journalFile: journalFileOf(out), onProgress: context.progress };
      const deployer = from ?? (await (await context.signer()).getAddress());
      if (settings.entropy.kind === "drand" && settings.entropy.network)
        context.warn(...evmnetWarnings(settings.entropy.network));

      const quote = await quoteDeployment({ ...target, deployer });
      if (dryRun) return reportQuote(deployer, quote);
      await refuseToOverwrite(out, quote.deployment);
      requireFunds(deployer, quote);
      context.warn(
        `Deploying from ${deployer}: ${countOf(quote.steps.length, "step")}, about ${formatAmount(quote.cost)} ETH.`,
      );
      const deployment = await deploy({ ...target, ...sending, signer: await context.signer() });
      await writeJsonFile(out, deployment);
      return reportDeployment(deployment, out, settings.owner && settings.owner !== deployer ? settings.owner : null);
    },
  });
}
