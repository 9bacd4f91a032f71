// What modes and sources of chance use to check a deployment, and to describe its terms.
import { Contract, ZeroAddress } from "ethers";
import { unlessMissing } from "../../../earlier/missing-functions";
import type { Connection } from "../connection";
import type { TokenInfo } from "../erc20";
import type { CodeCheck } from "./releases";

/** Collects what is wrong with one section of a record, whose contracts have the code of a release. */
export interface Inspection {
  /** With that section's source of chance. */
  chain: Connection;
  code: CodeCheck["contracts"];
  /** Checks more contracts, which the record does not name. */
  checkCode(addresses: Record<string, string>): Promise<void>;
  /** Each is a reason not to pay. */
  problems: string[];
  notes: string[];
}

/** A deployment, or one change to it, in plain words. */
export interface Terms {
  terms: string[];
  /** Warnings about values that are allowed, but are probably mistakes if they are being set now. */
  doubts: string[];
}

/** Collects a deployment's terms. */
export interface Description extends Terms {
  chain: Connection;
  /** The Unix time from which dates are counted. */
  now: number;
  /** Who can do what. */
  powers: string[];
  /** A rehearsal has an outside token's code and not its state, so this may ask another chain. */
  readToken(address: string): Promise<TokenInfo>;
}

/** A mode's part in `verifyDeployment`. */
export interface Inspector {
  check(inspection: Inspection): Promise<void>;
  describe(description: Description): Promise<void>;
}

type Wires = Record<string, string | undefined>;

/** Compares addresses that a contract holds with those of the record, where a missing one is zero. */
export function compareWires<Expected extends Wires>(
  { problems }: Inspection,
  contract: string,
  found: Record<keyof Expected, string>,
  expected: Expected,
): void {
  for (const [name, address = ZeroAddress] of Object.entries(expected)) {
    if (found[name].toLowerCase() === address.toLowerCase()) continue;
    problems.push(`${contract} uses ${found[name]} as its ${name}, but the record has ${address}.`);
  }
}

const readAddress = async ({ runner }: Connection, contract: string, view: string) =>
  (await new Contract(contract, [`function ${view}() view returns (address)`], runner)[view]()) as string;

function addressOf({ code }: Inspection, contract: string): string {
  return (code.find(({ name }) => name === contract) as CodeCheck["contracts"][number]).address;
}

/** Like `compareWires`, for a contract that has one view for each address. */
export async function checkWires(inspection: Inspection, contract: string, expected: Wires): Promise<void> {
  const read = async (view: string) => [
    view,
    await readAddress(inspection.chain, addressOf(inspection, contract), view),
  ];
  const found = Object.fromEntries(await Promise.all(Object.keys(expected).map(read))) as Record<string, string>;
  compareWires(inspection, contract, found, expected);
}

/** Checks the code behind one of Fairdeck's renderers: its illustrator, or else its artwork and its fallback. */
export async function checkIllustrator(inspection: Inspection, game: string): Promise<void> {
  const renderer = inspection.code.findLast(({ name }) => name === `${game}Renderer`);
  if (!renderer?.release) return;
  const partOf = (view: string) => unlessMissing(readAddress(inspection.chain, renderer.address, view));
  const illustrator = await partOf("ILLUSTRATOR");
  if (illustrator !== undefined) return inspection.checkCode({ [`${game}Illustrator`]: illustrator });
  // A renderer of release 0.2.0 makes its own illustrator, and names nothing.
  const [artwork, fallback] = await Promise.all(["ARTWORK", "FALLBACK"].map(partOf));
  if (artwork !== undefined) await inspection.checkCode({ Artwork: artwork });
  if (fallback === undefined || inspection.code.some(({ address }) => address === fallback) || fallback === ZeroAddress)
    return;
  await inspection.checkCode({ [`${game}Renderer`]: fallback });
  await checkIllustrator(inspection, game);
}

/** Adds what the owner of an `Ownable2Step` contract can do, and who that is. */
export async function describeOwner({ chain, powers }: Description, address: string, what: string, can: string) {
  const [owner, next] = await Promise.all(["owner", "pendingOwner"].map((view) => readAddress(chain, address, view)));
  const offer = next === ZeroAddress ? "" : ` This is offered to ${next}, who has not accepted yet.`;
  powers.push(owner === ZeroAddress ? `Nobody owns ${what}.` : `${owner} owns ${what}, and can ${can}.${offer}`);
}
