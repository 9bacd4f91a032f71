import { dataLength, dataSlice, getAddress, getBytes, keccak256 } from "ethers";
import { FORMER_NAMES } from "../../../earlier/contract-names";
import { contractNamesOf, MODE_NAMES, publishedAt } from "../../formats";
import type { Connection } from "../connection";
import { sharedAddressOf } from "../create2";
import { CannotCheckError } from "../errors";
import { readTransaction } from "../sending/replacement";
import releases from "./known-releases.json";

/** A fingerprint of a contract's runtime code, without the immutables that its constructor fills in. */
export interface CodePrint {
  hash: string;
  /** For each immutable value, the byte offsets of its copies, 32 bytes each. */
  immutables: number[][];
  /** Its creation code, without the constructor's arguments. */
  creation?: { bytes: number; hash: string };
  /** Its CREATE2 address, if its constructor takes arguments that are always the same. */
  sharedAt?: string;
}

export interface Release {
  version: string;
  contracts: Partial<Record<string, CodePrint>>;
}

/** Which release's code each contract has. */
export interface CodeCheck {
  /** Whether every contract below has the code of a release, apart from art and a token, which may be the operator's own. */
  known: boolean;
  /** `creation` is the transaction that made it. It is checked only if the connection has `deploymentTransactions`. */
  contracts: { name: string; address: string; release: string | null; creation?: string }[];
}

export function hashWithoutImmutables(code: string, immutables: CodePrint["immutables"]): string {
  const bytes = getBytes(code);
  for (const offset of immutables.flat()) bytes.fill(0, offset, offset + 32);
  return keccak256(bytes);
}

/** All copies of an immutable must agree too, or a contract could show one setting and use another. */
function fits(code: string, { hash, immutables }: CodePrint): boolean {
  const wordAt = (offset: number) => code.slice(2 + 2 * offset, 2 + 2 * (offset + 32)).toLowerCase();
  const agree = (copies: number[]) => new Set(copies.map(wordAt)).size === 1;
  return hashWithoutImmutables(code, immutables) === hash && immutables.every(agree);
}

/** Whether a transaction's data is this creation code, followed by any arguments. */
export function createsWith(data: string, { creation }: CodePrint): boolean {
  return (
    creation !== undefined &&
    dataLength(data) >= creation.bytes &&
    keccak256(dataSlice(data, 0, creation.bytes)) === creation.hash
  );
}

export const KNOWN_RELEASES = releases as Release[];

/** Whether an operator may replace this contract, since it decides no result and holds no money. */
export const isReplaceable = (name: string) => /renderer$|illustrator$|artwork$|ppdex$/i.test(name);

export function codeCheckOf(contracts: CodeCheck["contracts"]): CodeCheck {
  return { known: contracts.every(({ name, release }) => release !== null || isReplaceable(name)), contracts };
}

/** The farm's constructor makes the coin, so checking that one covers both. */
const isMadeByFarm = (name: string) => namesFor(name).includes("GameCoin");

/** What a release may call a contract that is given by its name, or by its field in a record. */
function namesFor(given: string): string[] {
  const names = [given, ...MODE_NAMES.flatMap((mode) => contractNamesOf(mode)[given] ?? [])];
  return names.flatMap((name) => [name, `Branded${name}`, `Custom${name}`, FORMER_NAMES[name] ?? name]);
}

/** A CREATE2 address stands for the creation code, so no transaction is needed to check the constructor. */
function isSharedAt(name: string, address: string): boolean {
  const prints = KNOWN_RELEASES.flatMap(({ contracts }) => namesFor(name).flatMap((known) => contracts[known] ?? []));
  const addresses = prints.map(({ sharedAt, creation }) => sharedAt ?? (creation && sharedAddressOf(creation.hash)));
  return addresses.includes(getAddress(address));
}

/** The newest release in which the contract of this name has this code. */
export function releaseOf(name: string, code: string, creationData?: string): string | null {
  const isOf = (print?: CodePrint) =>
    print !== undefined && fits(code, print) && (creationData === undefined || createsWith(creationData, print));
  const names = namesFor(name);
  return KNOWN_RELEASES.findLast(({ contracts }) => names.some((known) => isOf(contracts[known])))?.version ?? null;
}

/** The hash of the transaction that made each contract, by its address in lower case. */
async function findCreations({ provider }: Connection, hashes: readonly string[], addresses: string[]) {
  const creations = new Map<string, string>();
  for (const hash of hashes) {
    if (addresses.every((address) => creations.has(address.toLowerCase()))) break;
    const receipt = await provider.getTransactionReceipt(hash);
    if (receipt?.status === 1 && receipt.contractAddress) creations.set(receipt.contractAddress.toLowerCase(), hash);
  }
  return creations;
}

/**
 * Compares deployed code with every release that this package knows.
 * @param addresses A section of a deployment record, or addresses by contract name.
 * @example
 * const { known } = await checkCode(connection, deployment.demmortal);
 */
export async function checkCode(
  connection: Connection,
  addresses: Partial<Record<string, string>>,
): Promise<CodeCheck> {
  const { provider, deploymentTransactions: hashes } = connection;
  const given = Object.entries(addresses).flatMap(([name, address]) => (address ? { name, address } : []));
  const creations =
    hashes &&
    (await findCreations(
      connection,
      hashes,
      given.map(({ address }) => address),
    ));
  const contracts: CodeCheck["contracts"] = [];
  for (const { name, address } of given) {
    const code = await provider.getCode(address);
    if (code === "0x") throw new CannotCheckError(`there is no ${name} contract at ${address} on this chain`);
    // A third party's contract is identified by its well-known address.
    if (namesFor(name).includes(publishedAt(address) ?? "")) continue;
    const creation = creations?.get(address.toLowerCase());
    const data = creation && (await readTransaction(provider, creation))?.input;
    const isExempt = () => isReplaceable(name) || isMadeByFarm(name) || isSharedAt(name, address);
    if (creations !== undefined && data === undefined && !isExempt()) {
      throw new CannotCheckError(
        `the RPC shows none of the given transactions as the one that made ${name} at ${address}`,
      );
    }
    contracts.push({ name, address, release: releaseOf(name, code, data), ...(creation && { creation }) });
  }
  return codeCheckOf(contracts);
}
