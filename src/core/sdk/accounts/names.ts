import { getAddress, toUtf8Bytes } from "ethers";
import { InputError } from "../../engine";
import { printable } from "../../formats";
import { bind } from "../bind";
import type { Connection } from "../connection";
import { DisplayNames__factory } from "../generated";
import { readPages } from "../paging";
import { send, type Sent, toSent } from "../sending";

const NAMES_PER_PAGE = 500;
const MAX_NAME_BYTES = 31;

function namesContract({ deployment, runner }: Connection) {
  return deployment.accounts && bind(DisplayNames__factory, deployment.accounts.names, runner);
}

/**
 * The names that accounts have chosen, by checksummed address. An account with none is left out. Names are not unique
 * and are any text, so show each through `printable`, beside its address.
 */
export async function readDisplayNames(
  connection: Connection,
  accounts: readonly string[],
): Promise<Map<string, string>> {
  const contract = namesContract(connection);
  if (contract === undefined) return new Map();
  const distinct = [...new Set(accounts.map((account) => getAddress(account)))];
  const names = await readPages(distinct.length, NAMES_PER_PAGE, async (offset, count) => [
    ...(await contract.namesOf(distinct.slice(offset, offset + count))),
  ]);
  return new Map(distinct.flatMap((account, index) => (names[index] ? [[account, names[index]]] : [])));
}

/** Gives each of these accounts as `"Ann" 0x…`, or as its address if it has no name. */
export async function readLabels(connection: Connection, accounts: readonly string[]) {
  const names = await readDisplayNames(connection, accounts);
  return (account: string) =>
    names.has(account) ? `${printable(JSON.stringify(names.get(account)))} ${account}` : account;
}

/** Sets the name under which the signer is shown, of at most 31 bytes. An empty one removes it. */
export async function setDisplayName(connection: Connection, typed: string): Promise<Sent & { name: string }> {
  const contract = namesContract(connection);
  if (contract === undefined) throw new InputError("this deployment was made before display names existed");
  const name = typed.normalize().trim().replace(/\s+/g, " ");
  if (printable(name) !== name || /\p{Cs}/u.test(name)) throw new InputError("a name cannot hold control characters");
  const { length } = toUtf8Bytes(name);
  if (length > MAX_NAME_BYTES) {
    throw new InputError(`the name is too long: it takes ${length} bytes of UTF-8, and the most is ${MAX_NAME_BYTES}`);
  }
  const step = name === "" ? "Removing your name" : "Saving your name";
  return { ...toSent(await send(connection, step, contract.setName.populateTransaction(name))), name };
}
