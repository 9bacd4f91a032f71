import { getAddress } from "ethers";
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { notesOnQueue } from "../../../earlier/arena/formats";
import { notesOnRankPrizes } from "../../../earlier/league/formats";
import { InputError } from "../../engine";
import {
  accountSchema,
  ALLOWLISTS_HEADER,
  allowlistsFileOf,
  type Deployment,
  deploymentFormat,
  formatAmount,
  GAME_NAMES,
  imagesFolderOf,
  type NetworkSettings,
} from "../../formats";
import { deploy } from "../../ops/deploy/deploy";
import { journalFileOf } from "../../ops/deploy/journal";
import { type DeployQuote, quoteDeployment } from "../../ops/deploy/quote";
import { DeployError } from "../../ops/errors";
import type { AllowlistFile } from "../../ops/load-settings";
import { showEther, urlSecrets } from "../../sdk";
import { type Cli, flag } from "../command";
import { DEFAULT_RECORD, publicNamesOf } from "../context";
import { canReplace, outputFileSchema, readUserFile, writeJsonFile } from "../files";
import { hostingAdvice, writeImages } from "../images";
import { countOf } from "../layout";
import { reportDeployment, reportQuote } from "./deploy-reports";
import { SENDING_OPTIONS, sendingOptionsOf } from "./options";
import { NO_FILES, readSettings, settingsArgument } from "./settings";

/** A record is the only list of a deployment's addresses, so it may be overwritten only with identical content. */
async function refuseToOverwrite(file: string, planned: Deployment): Promise<void> {
  if (await canReplace(file, deploymentFormat, (found) => isDeepStrictEqual(found, planned))) return;
  throw new InputError(`${file} exists and is not this deployment's record; choose another --out`);
}

function refuseToPublishSecret(settings: NetworkSettings, rpcUrl: string): void {
  const secrets = urlSecrets(rpcUrl).filter((part) => !publicNamesOf(settings).includes(part));
  for (const [field, url] of Object.entries({ publicRpc: settings.publicRpc, chain: settings.chain?.rpc })) {
    if (!secrets.some((secret) => url?.includes(secret))) continue;
    throw new InputError(
      `${field} is published in the record, and it holds a part of your RPC URL that looks like a key; ` +
        `if it is not a key, deploy without ${field}, and add it to the record afterwards`,
    );
  }
}

function ignoredIn(settings: NetworkSettings): string[] {
  return [...notesOnRankPrizes(settings.league), ...notesOnQueue(settings.pepemon)];
}

function describeAllowlist({ file, addresses, root, notes }: AllowlistFile): string[] {
  const [first, last] = [addresses[0], addresses[addresses.length - 1]].map(getAddress);
  return [
    `An allowlist of ${countOf(addresses.length, "address", "addresses")} has the root ${root}.`,
    `It comes from ${file}. Its first address is ${first}, and its last ${last}.`,
    ...notes.map((note) => `${file}: ${note}`),
  ];
}

function requireFunds(deployer: string, { balance, needed, cost }: DeployQuote): void {
  if (balance >= needed) return;
  const [has, needs, costs] = [balance, needed, cost].map((wei) => formatAmount(wei));
  throw new DeployError(
    `${deployer} has ${has} ETH and needs ${needs}: the cost of ${costs}, plus 50% in case fees rise`,
  );
}

export function registerDeployCommand(cli: Cli): void {
  cli.command("deploy", {
    args: { settings: settingsArgument },
    options: {
      game: z.enum(GAME_NAMES).optional().describe("deploy only this game, with its modes"),
      addTo: z
        .string()
        .optional()
        .describe("a deployment's record: deploy only the market, for that deployment's cards"),
      owner: accountSchema
        .optional()
        .describe("who is offered ownership (default: the settings' owner, or the deployer)"),
      out: outputFileSchema.default(DEFAULT_RECORD).describe("where to write the record; its journal goes beside it"),
      dryRun: flag("show the steps and their cost, and send nothing"),
      yes: flag("do not ask, even about a value that is probably a mistake"),
      from: accountSchema.optional().describe("the deployer's address, for a dry run without a key"),
      ...SENDING_OPTIONS,
    },
    uses: ["rpc", "account"],
    async run({ settings: name, game, addTo: record, owner, out, dryRun, from, ...fees }, context) {
      if (record !== undefined && (game ?? owner) !== undefined)
        throw new InputError("--add-to takes neither --game nor --owner");
      if (from !== undefined && !dryRun) throw new InputError("--from is only for --dry-run");
      const sending = sendingOptionsOf(fees);
      const addTo = record === undefined ? undefined : await readUserFile(record, deploymentFormat);
      const read = await readSettings(name, game, owner);
      const { settings, allowlists, allowlistFiles, imageFiles } = addTo
        ? { settings: { ...read.settings, owner: undefined }, ...NO_FILES }
        : read;
      const { url, options } = context.rpc();
      context.disclose(...publicNamesOf(settings));
      refuseToPublishSecret(settings, url);
      const target = {
        ...options,
        settings,
        addTo,
        rpc: url,
        journalFile: journalFileOf(out),
        onProgress: context.progress,
      };
      const deployer = from ?? (await (await context.signer()).getAddress());
      context.warn(...ignoredIn(settings));

      const quoted = await quoteDeployment({ ...target, deployer });
      const ofFiles = [...allowlistFiles.flatMap(describeAllowlist), ...hostingAdvice(out, imageFiles)];
      const quote = { ...quoted, terms: [...quoted.terms, ...ofFiles] };
      if (dryRun) return reportQuote(deployer, quote);
      await refuseToOverwrite(out, quote.deployment);
      requireFunds(deployer, quote);
      // A resumed run was reviewed when it began, and its dates may now be in the past.
      if (quote.done === 0) await context.review({ ...quote, terms: [...quote.terms, ...quote.powers] });
      context.warn(
        `Deploying from ${deployer}: ${countOf(quote.steps.length, "step")}, about ${showEther(quote.cost)}.`,
      );
      if (allowlists.length > 0) {
        await writeJsonFile(allowlistsFileOf(out), { ...ALLOWLISTS_HEADER, lists: allowlists });
        context.warn(`Buyers find their proofs in ${allowlistsFileOf(out)}: publish it beside the record.`);
      }
      await writeImages(imagesFolderOf(out), imageFiles);
      const deployment = await deploy({ ...target, ...sending, signer: await context.signer() });
      await writeJsonFile(out, deployment);
      return reportDeployment(deployment, out, settings.owner && settings.owner !== deployer ? settings.owner : null);
    },
  });
}
