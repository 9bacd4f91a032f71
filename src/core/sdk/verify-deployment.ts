import { INSPECTORS } from "../../registry/sdk";
import { ACCOUNT_CONTRACTS, contractNamesOf, gameOf, gamesOf, MODE_NAMES, type ModeName } from "../formats";
import { readHeader } from "./blocks";
import { chanceOf } from "./chance";
import { forGame } from "./chance/for-game";
import type { Connection } from "./connection";
import { readToken, type TokenInfo } from "./erc20";
import {
  cannotCheck,
  checkCode,
  type CodeCheck,
  codeCheckOf,
  type Inspection,
  isReplaceable,
  type Terms,
} from "./verify";

/** Whether a deployment's contracts are as published. */
export interface DeploymentCheck {
  /** "match" if there is no problem. */
  status: "match" | "mismatch";
  /** Sentences. Each is a reason not to pay. */
  problems: string[];
  /** Sentences on the parts that the operator has replaced, and that decide no result. */
  notes: string[];
  code: CodeCheck;
}

/** A check of a deployment, with its terms and who holds which power. Those are empty if some code is unknown. */
export interface DeploymentVerdict extends DeploymentCheck {
  terms: string[];
  powers: string[];
}

const sectionsOf = ({ deployment }: Connection) => MODE_NAMES.filter((name) => deployment[name]);
const inspectorsOf = (name: ModeName) => INSPECTORS.flatMap(([section, mode]) => (section === name ? mode : []));

function beginInspection(chain: Connection): Inspection {
  const inspection: Inspection = {
    chain,
    code: [],
    problems: [],
    notes: [],
    async checkCode(addresses) {
      for (const found of (await checkCode(chain, addresses)).contracts) {
        inspection.code.push(found);
        if (found.release !== null) continue;
        const subject = `${found.name.replace("TestPPDEX", "The PPDEX token")} at ${found.address}`;
        if (isReplaceable(found.name))
          inspection.notes.push(`${subject} is the operator's choice. It decides no result.`);
        else inspection.problems.push(`${subject} does not have the code of any release that this program knows.`);
      }
    },
  };
  return inspection;
}

async function inspectAccountContracts(chain: Connection): Promise<Inspection> {
  const inspection = beginInspection(chain);
  const { names, courier } = chain.deployment.accounts ?? {};
  if (names && courier) {
    await inspection.checkCode({ [ACCOUNT_CONTRACTS.names]: names, [ACCOUNT_CONTRACTS.courier]: courier });
  }
  return inspection;
}

async function inspect(connection: Connection, name: ModeName): Promise<Inspection> {
  const chain = forGame(connection, name);
  const inspection = beginInspection(chain);
  const source = name === gameOf(name) ? chanceOf(chain.deployment) : undefined;
  const fields = Object.entries<string | undefined>(chain.deployment[name] ?? {});
  await inspection.checkCode({
    ...Object.fromEntries(fields.flatMap(([field, at]) => (at ? [[contractNamesOf(name)[field], at]] : []))),
    ...(source && { [source.contractName]: chain.deployment.entropy.address }),
  });
  // Unknown code cannot be trusted to answer the remaining checks.
  if (inspection.problems.length > 0) return inspection;
  inspection.problems.push(...((await source?.findProblems(chain)) ?? []));
  for (const { check } of inspectorsOf(name)) await check(inspection);
  return inspection;
}

const distinct = <T>(list: T[], keyOf: (item: T) => unknown = (item) => item) => [
  ...new Map(list.map((item) => [keyOf(item), item])).values(),
];

/** Code and wiring never change, so a section that has passed is not read again. */
const passed = new WeakMap<Connection["deployment"], Map<ModeName, Inspection>>();

/**
 * Checks the code and the wiring of a deployment's contracts, and its sources of chance. It needs no logs and no past
 * state. Whatever prevents the check is thrown as a `CannotCheckError`.
 * @param mode Checks only what this mode's players depend on.
 */
export async function checkDeployment(connection: Connection, mode?: ModeName): Promise<DeploymentCheck> {
  const isNeeded = (name: ModeName) => mode === undefined || name === mode || gamesOf(mode).includes(name);
  const known =
    (!connection.deploymentTransactions && passed.get(connection.deployment)) || new Map<ModeName, Inspection>();
  passed.set(connection.deployment, known);
  const all: Inspection[] = [];
  for (const name of sectionsOf(connection).filter(isNeeded)) {
    const inspection = known.get(name) ?? (await inspect(connection, name).catch(cannotCheck));
    if (inspection.problems.length === 0) known.set(name, inspection);
    all.push(inspection);
  }
  if (mode === undefined) all.push(await inspectAccountContracts(connection).catch(cannotCheck));
  const problems = distinct(all.flatMap((inspection) => inspection.problems));
  const contracts = distinct(
    all.flatMap(({ code }) => code),
    ({ address }) => address,
  );
  return {
    status: problems.length === 0 ? "match" : "mismatch",
    problems,
    notes: all.flatMap(({ notes }) => notes),
    code: codeCheckOf(contracts),
  };
}

/** A deployment's terms and powers, in plain words. The options are for a rehearsal on another chain. */
export async function describeDeployment(
  connection: Connection,
  options: { now?: number; sections?: ModeName[]; readToken?(address: string): Promise<TokenInfo> } = {},
): Promise<Terms & { powers: string[] }> {
  const said = { terms: [] as string[], doubts: [] as string[], powers: [] as string[] };
  const now = options.now ?? (await readHeader(connection, "latest")).timestamp;
  for (const name of options.sections ?? sectionsOf(connection)) {
    const chain = forGame(connection, name);
    const description = { readToken: (address: string) => readToken(chain, address), ...options, ...said, chain, now };
    for (const { describe } of inspectorsOf(name)) await describe(description);
    if (name !== gameOf(name)) continue;
    const { terms, power } = await chanceOf(chain.deployment).describe(chain);
    said.terms.push(`Chance in ${name[0].toUpperCase()}${name.slice(1)} comes from ${terms}.`);
    said.powers.push(power);
  }
  return { terms: said.terms, doubts: distinct(said.doubts), powers: distinct(said.powers) };
}

/**
 * Checks a whole deployment, from the moment it is made, and says what its terms are and who holds which power.
 * @example
 * const { status, problems, terms, powers } = await verifyDeployment(connection);
 */
export async function verifyDeployment(connection: Connection): Promise<DeploymentVerdict> {
  connection.onProgress("Checking the contracts");
  const check = await checkDeployment(connection);
  if (!check.code.known) return { ...check, terms: [], powers: [] };
  // A deployment that is wired wrongly may not answer, and its problems are the verdict.
  const { terms, powers } = await describeDeployment(connection).catch((cause: unknown) =>
    check.status === "match" ? cannotCheck(cause) : { terms: [], powers: [] },
  );
  return { ...check, terms, powers };
}
