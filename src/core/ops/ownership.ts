import { ZeroAddress } from "ethers";
import { InputError } from "../engine";
import { accountOf, type Connection, send, type Sent, toSent } from "../sdk";
import { Catalogue__factory } from "../sdk/generated";
import { modesIn } from "./modes";

/** Who owns a contract, and to whom it is offered. */
export interface Ownership {
  /** As in the deployment record, such as "pepemon.shop". */
  contract: string;
  address: string;
  /** Null once ownership is given up. */
  owner: string | null;
  /** Who has been offered the contract, and has not accepted yet. */
  pendingOwner: string | null;
}

function ownedContracts({ deployment }: Connection): [string, string][] {
  return modesIn(deployment).flatMap(({ name, owned }) => {
    const addresses: Record<string, string> = deployment[name] ?? {};
    return owned.map((field): [string, string] => [`${name}.${field}`, addresses[field]]);
  });
}

/** All of them are `Ownable2Step`, so one's binding serves for each. */
const ownable = ({ runner }: Connection, address: string) => Catalogue__factory.connect(address, runner);
const orNull = (address: string) => (address === ZeroAddress ? null : address);

/** Every contract of the deployment that has an owner. */
export async function readOwnership(connection: Connection): Promise<Ownership[]> {
  const all: Ownership[] = [];
  for (const [contract, address] of ownedContracts(connection)) {
    const { owner, pendingOwner } = ownable(connection, address);
    all.push({ contract, address, owner: orNull(await owner()), pendingOwner: orNull(await pendingOwner()) });
  }
  return all;
}

/** The first step of a handover: offers `to` each contract that the signer owns. */
export async function offerOwnership(connection: Connection, to: string): Promise<(Sent & { contract: string })[]> {
  const account = await accountOf(connection);
  const owned = (await readOwnership(connection)).filter(({ owner }) => owner === account);
  if (owned.length === 0) throw new InputError(`${account} owns no contract of this deployment`);
  const sent = [];
  for (const { contract, address } of owned.filter(({ pendingOwner }) => pendingOwner !== to)) {
    const receipt = await send(
      connection,
      `Offering ${contract}`,
      ownable(connection, address).transferOwnership.populateTransaction(to),
    );
    sent.push({ contract, ...toSent(receipt) });
  }
  return sent;
}

/** The second step: takes each contract that the signer has been offered. */
export async function acceptOwnership(connection: Connection): Promise<(Sent & { contract: string })[]> {
  const account = await accountOf(connection);
  const all = await readOwnership(connection);
  if (!all.some(({ owner, pendingOwner }) => owner === account || pendingOwner === account)) {
    throw new InputError(`no contract of this deployment is offered to ${account}`);
  }
  const sent = [];
  for (const { contract, address } of all.filter(({ pendingOwner }) => pendingOwner === account)) {
    const receipt = await send(
      connection,
      `Accepting ${contract}`,
      ownable(connection, address).acceptOwnership.populateTransaction(),
    );
    sent.push({ contract, ...toSent(receipt) });
  }
  return sent;
}
