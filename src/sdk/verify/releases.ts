import { getBytes, keccak256 } from "ethers";
import type { Connection } from "../connection";
import { CannotCheckError } from "../errors";
import releases from "./known-releases.json";

/** A contract's runtime code, apart from the words that its constructor fills in. */
export interface CodePrint {
  hash: string;
  /** For each immutable value, the byte offsets of its copies, 32 bytes each. */
  immutables: number[][];
}

export interface Release {
  version: string;
  contracts: Partial<Record<string, CodePrint>>;
}

/** Which release's code each contract has. */
export interface CodeCheck {
  /** Whether every contract below has the code of a release. */
  known: boolean;
  contracts: { name: string; address: string; release: string | null }[];
}

export function hashWithoutImmutables(code: string, immutables: CodePrint["immutables"]): string {
  const bytes = getBytes(code);
  for (const offset of immutables.flat()) bytes.fill(0, offset, offset + 32);
  return keccak256(bytes);
}

/** Copies that differ would let a contract show one setting and use another. */
function fits(code: string, { hash, immutables }: CodePrint): boolean {
  const wordAt = (offset: number) => code.slice(2 + 2 * offset, 2 + 2 * (offset + 32)).toLowerCase();
  const agree = (copies: number[]) => new Set(copies.map(wordAt)).size === 1;
  return hashWithoutImmutables(code, immutables) === hash && immutables.every(agree);
}

/** A contract that took over from another is checked under the name that verdicts have always given. */
const SUCCESSORS: Partial<Record<string, string>> = {
  BlockHashEntropy: "BlockHashSource",
  CraftDrops: "CraftDropsCore",
  DemmortalCards: "DemmortalCardsCore",
  PepemonCards: "PepemonCardsCore",
  Shop: "ShopCore",
};

function releaseOf(name: string, code: string): string | null {
  const release = (releases as Release[]).findLast(({ contracts }) =>
    [contracts[name], contracts[SUCCESSORS[name] ?? ""]].some((print) => print !== undefined && fits(code, print)),
  );
  return release?.version ?? null;
}

/** Compares deployed code, given by contract name, with every release that this package knows. */
export async function checkCode({ provider }: Connection, addresses: Record<string, string>): Promise<CodeCheck> {
  const contracts: CodeCheck["contracts"] = [];
  for (const [name, address] of Object.entries(addresses)) {
    const code = await provider.getCode(address);
    if (code === "0x") throw new CannotCheckError(`there is no ${name} contract at ${address} on this chain`);
    contracts.push({ name, address, release: releaseOf(name, code) });
  }
  return { known: contracts.every(({ release }) => release !== null), contracts };
}
