import { SimpleMerkleTree } from "@openzeppelin/merkle-tree";
import { type Allowlist, allowlistsFormat, type FileFormat, readFormat } from "../formats";
import { addressListFormat } from "../formats/address-list";
import { leafOf, parentOf } from "./allowlist";

/** The top ten levels of the tree. A proof then has to hash only 1/512 of the leaves. */
const PUBLISHED_NODES = 1023;

/** The tree of `StandardMerkleTree.of(addresses, ["address"])`, made with quicker hashing. Each address counts once. */
export function buildAllowlist(addresses: readonly string[]): Allowlist {
  const unique = [...new Set(addresses.map((address) => address.toLowerCase()))];
  const leaves = unique
    .map((address) => ({ address, leaf: leafOf(address) }))
    .sort((a, b) => (a.leaf < b.leaf ? -1 : 1));
  const nodeHash = (a: unknown, b: unknown) => parentOf(a as string, b as string);
  const { tree } = SimpleMerkleTree.of(
    leaves.map(({ leaf }) => leaf),
    { sortLeaves: false, nodeHash },
  ).dump();
  return { nodes: tree.slice(0, PUBLISHED_NODES), addresses: leaves.map(({ address }) => address) };
}

/** What a buyer may hold: the published allowlists, or one list as its operator saved it. */
export const buyersListFormat: FileFormat<Allowlist[]> = {
  ...addressListFormat,
  maxBytes: allowlistsFormat.maxBytes,
  parse: (text) =>
    /^\s*\{/.test(text) ? allowlistsFormat.parse(text).lists : [buildAllowlist(readFormat(addressListFormat, text))],
};
