import { getBytes } from "ethers";
import { keccak256 } from "js-sha3";
import { InputError } from "../engine";
import type { Allowlist } from "../formats";

/** As OpenZeppelin's standard tree hashes a value of `["address"]`. */
export function leafOf(address: string): string {
  return `0x${keccak256(keccak256.array(getBytes(`0x${address.slice(2).padStart(64, "0")}`)))}`;
}

/** Both are hashes in lower case. */
export function parentOf(a: string, b: string): string {
  return `0x${keccak256(getBytes(a < b ? a + b.slice(2) : b + a.slice(2)))}`;
}

/** An address's Merkle proof, or undefined if it is not on the list. */
export function allowlistProof({ nodes, addresses }: Allowlist, address: string): string[] | undefined {
  const position = addresses.indexOf(address.toLowerCase());
  if (position < 0) return undefined;
  // The children of node i are 2i + 1 and 2i + 2, and the leaves fill the array from its end.
  const last = 2 * addresses.length - 2;
  const nodeAt = (i: number): string =>
    nodes[i] ??
    (last - i < addresses.length ? leafOf(addresses[last - i]) : parentOf(nodeAt(2 * i + 1), nodeAt(2 * i + 2)));
  const proof: string[] = [];
  for (let i = last - position; i > 0; i = Math.floor((i - 1) / 2)) proof.push(nodeAt(i % 2 === 1 ? i + 1 : i - 1));
  if (proof.reduce(parentOf, leafOf(address)) === nodes[0]) return proof;
  throw new InputError("the allowlist is damaged: its addresses do not lead to its root");
}
