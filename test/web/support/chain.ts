import { createRequire } from "node:module";
import path from "node:path";
import { readHeader } from "../../../src/core/sdk/blocks";
import { addressesOf } from "../../../src/core/sdk/connection";
import {
  baseDeck,
  type DemmortalCard,
  fighterOf,
  openStream,
  playBattle,
  playDraw,
  revealCards,
  type Seat,
  type Walk,
} from "../../../src/entries/engine";
import * as ops from "../../../src/entries/ops";
import * as sdk from "../../../src/entries/sdk";
import { startChallenge } from "../../support/challenge";

const { RELEASE_DIR } = process.env;
/** Today's, or those of an earlier release, on whose deployments the page must still work. */
const { deploy, shippedSettings }: typeof ops = RELEASE_DIR
  ? createRequire(path.resolve(RELEASE_DIR, "package.json"))("fairdeck/ops")
  : ops;

const POLLING_MS = 20;
const MOST_ATTEMPTS = 3000;
const MOST_LEAGUE_SEEDS = 100;
const ROLES = ["operator", "visitor", "rival", "keeper"] as const;
type Role = (typeof ROLES)[number];

export const startsPlainly = ({ rounds }: Walk) => rounds.length > 1 && rounds[0].card.guild === "plain";

/** Both games on Anvil. A block is mined only for a transaction, or when a test asks for one. */
export class TestChain {
  private constructor(
    private readonly anvil: ops.Anvil,
    readonly reader: sdk.Connection,
    private freshState: unknown,
  ) {}

  static async start(): Promise<TestChain> {
    return TestChain.deployOn(await ops.startAnvil());
  }

  /** A second deployment, which lasts until the first is reset. */
  deployWith(changes: Partial<sdk.NetworkSettings>): Promise<TestChain> {
    return TestChain.deployOn(this.anvil, changes);
  }

  private static async deployOn(anvil: ops.Anvil, changes: Partial<sdk.NetworkSettings> = {}): Promise<TestChain> {
    const settings = { ...shippedSettings("local"), ...changes };
    const record = await deploy({ settings, rpc: anvil.url, signer: anvil.account(0), pollingMs: POLLING_MS });
    const reader = await sdk.connect({
      deployment: { ...record, publicRpc: anvil.url },
      rpc: anvil.url,
      pollingMs: POLLING_MS,
      // These tests take blocks back.
      lagMs: 0,
      // The tests' drand key is not the public one.
      payUnverified: true,
    });
    return new TestChain(anvil, reader, await reader.provider.send("evm_snapshot", []));
  }

  get url(): string {
    return this.anvil.url;
  }

  stop(): Promise<void> {
    return this.anvil.stop();
  }

  /** Back to just after the deployment. */
  async reset(): Promise<void> {
    await this.revertTo(this.freshState);
    this.freshState = await this.rpc("evm_snapshot");
  }

  /** Anvil's snapshots leave out the next block's base fee, which a test may have raised. */
  async revertTo(snapshot: unknown): Promise<void> {
    await this.rpc("evm_revert", snapshot);
    const { baseFeePerGas } = (await this.rpc("eth_getBlockByNumber", "latest", false)) as { baseFeePerGas: string };
    await this.rpc("anvil_setNextBlockBaseFeePerGas", baseFeePerGas);
  }

  rpc(method: string, ...params: unknown[]): Promise<unknown> {
    return this.reader.provider.send(method, params);
  }

  address(role: Role): string {
    return this.anvil.account(ROLES.indexOf(role)).address;
  }

  as(role: Role): sdk.Connection {
    return sdk.withSigner(this.reader, this.anvil.account(ROLES.indexOf(role)));
  }

  /** Mines what waits in the pool, and each later transaction at once. */
  async resumeMining(): Promise<void> {
    await this.rpc("evm_mine");
    await this.rpc("evm_setAutomine", true);
  }

  async skip(seconds: number): Promise<void> {
    await this.rpc("evm_increaseTime", seconds);
    await this.rpc("evm_mine");
  }

  async skipTo(time: number): Promise<void> {
    if ((await readHeader(this.reader, "latest")).timestamp < time) await this.rpc("evm_mine", time);
  }

  /**
   * Mines past a ticket's block, again and again until its hash is one that the test wants. A page may be watching, so
   * no attempt makes the seed readable, and the last block is a minute later than any that the page can have seen.
   */
  async passTicket(ticket: number, isWanted: (seed: string) => boolean = () => true): Promise<void> {
    const { number, timestamp } = await readHeader(this.reader, "latest");
    for (let attempt = 1; attempt <= MOST_ATTEMPTS; attempt++) {
      const before = await this.rpc("evm_snapshot");
      await this.rpc("evm_mine", timestamp + attempt);
      if (ticket > number + 1) await this.rpc("anvil_mine", ticket - number - 1);
      if (isWanted((await readHeader(this.reader, ticket)).hash)) return this.skip(61);
      await this.rpc("evm_revert", before);
    }
    throw new Error(`no hash of block ${ticket} was the wanted one`);
  }

  /** Ends the sale, and mines a seed that deals the cards as wanted. It does not deal them. */
  async closeSale(isWanted: (cards: DemmortalCard[]) => boolean = () => true): Promise<void> {
    const { deadline, minted } = await sdk.readDemmortalCollection(this.reader);
    await this.skipTo(deadline);
    const { ticket } = await sdk.commitReveal(this.as("keeper"));
    const origin = { chainId: this.anvil.chainId, contract: addressesOf(this.reader, "demmortal").cards };
    await this.passTicket(ticket, (seed) => isWanted(revealCards({ ...origin, seed }, minted)));
  }

  /** The whole sale: one buyer, and the reveal. */
  async reveal(buyer: Role, count: number, isWanted?: (cards: DemmortalCard[]) => boolean): Promise<void> {
    await sdk.mintDemmortalCards(this.as(buyer), count);
    await this.closeSale(isWanted);
    await sdk.completeReveal(this.as("keeper"));
  }

  /** Mines the pending draw's seed, so that the draw goes as wanted. */
  async seedDraw(isWanted: (walk: Walk) => boolean = () => true): Promise<void> {
    const { pending, rules } = await sdk.readLottery(this.reader);
    if (pending === null) throw new Error("no draw is pending");
    const deck = baseDeck((await sdk.readLiveDeck(this.reader)).cards);
    const origin = {
      chainId: this.anvil.chainId,
      contract: addressesOf(this.reader, "demmortal").lottery,
      id: pending.id,
    };
    await this.passTicket(pending.ticket, (seed) =>
      isWanted(playDraw(deck, rules, openStream("draw", { ...origin, seed }))),
    );
  }

  async commitDraw(): Promise<number> {
    await this.skipTo((await sdk.readLottery(this.reader)).next.dueTime);
    return (await sdk.commitDraw(this.as("keeper"))).id;
  }

  async playDraw(isWanted?: (walk: Walk) => boolean): Promise<number> {
    const id = await this.commitDraw();
    await this.seedDraw(isWanted);
    await sdk.settleDraw(this.as("keeper"), id);
    return id;
  }

  /** Takes from the faucet, buys a kit, and saves it as a deck. */
  async equip(role: Role, kitName: string, deckName: string): Promise<number> {
    await sdk.takeFromFaucet(this.as(role));
    return this.saveKit(role, kitName, deckName);
  }

  async saveKit(role: Role, kitName: string, deckName: string): Promise<number> {
    const [pepemonId, ...actionIds] = (await sdk.buyKit(this.as(role), kitName)).cardIds;
    return (await sdk.createDeck(this.as(role), deckName, { pepemonId, actionIds })).deckId;
  }

  /** The first challenges the last, who accepts. Each is a role and its deck. */
  startBattle(...entrants: [[Role, number], [Role, number]]): Promise<number> {
    const [first, last] = entrants.map(([role, deckId]) => ({ connection: this.as(role), deckId }));
    return startChallenge(first, last);
  }

  async settleBattle(id: number, winner?: Seat): Promise<sdk.BattleRecord> {
    const { ticket, versionIds } = await sdk.readBattle(this.reader, id);
    const fighter = async (seat: Seat) => fighterOf((await sdk.readDeckVersion(this.reader, versionIds[seat])).designs);
    const fighters = [await fighter(0), await fighter(1)] as const;
    const origin = { chainId: this.anvil.chainId, contract: addressesOf(this.reader, "pepemon").arena, id };
    await this.passTicket(
      ticket,
      (seed) =>
        winner === undefined || playBattle(fighters, openStream("battle", { ...origin, seed })).winner === winner,
    );
    return (await sdk.settleBattle(this.as("keeper"), id)).battle;
  }

  /** With `result`, it tries seeds until one gives that. No page may be open then, since it would see the others. */
  async settleLeagueBattle(id: number, result?: "won" | "lost"): Promise<sdk.LeagueBattle> {
    const { ticket } = await sdk.readLeagueBattle(this.reader, id);
    const tried = new Set<string>();
    const isNew = (seed: string) => tried.size < tried.add(seed).size;
    while (tried.size < MOST_LEAGUE_SEEDS) {
      const before = await this.rpc("evm_snapshot");
      await this.passTicket(ticket, isNew);
      const { battle } = await sdk.settleLeagueBattle(this.as("keeper"), id);
      if (battle.result === (result ?? battle.result)) return battle;
      await this.rpc("evm_revert", before);
    }
    throw new Error(`league battle ${id} was never ${result}`);
  }
}
