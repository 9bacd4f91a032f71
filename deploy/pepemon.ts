import {
  type ArgumentType,
  buildModule,
  type Future,
  type IgnitionModuleBuilder,
} from "@nomicfoundation/ignition-core";
import { deckDesignIds, FIRST_SET, RARITIES } from "../src/engine/pepemon";
import { parseAmount } from "../src/formats";
import type { NetworkSettings } from "../src/formats/ops";
import { designToStruct } from "../src/sdk/pepemon/designs";
import type { DeployContext } from "./context";
import type { EntropyModule } from "./entropy";

type Settings = NonNullable<NetworkSettings["pepemon"]>;
type Callable = Parameters<IgnitionModuleBuilder["call"]>[0];

const DESIGNS_PER_CALL = 25;
const FIXED_COMMONS = 3;

/** Calls one function with each list of arguments, in order, since the order decides the ids. */
function callInOrder(m: IgnitionModuleBuilder, contract: Callable, name: string, calls: ArgumentType[][]): Future[] {
  return calls.reduce<Future[]>(
    (earlier, args, i) => [m.call(contract, name, args, { id: `${name}_${i + 1}`, after: earlier })],
    [],
  );
}

function designBatches(): ArgumentType[][] {
  const structs = FIRST_SET.designs.map(designToStruct) as unknown as ArgumentType[];
  return Array.from({ length: Math.ceil(structs.length / DESIGNS_PER_CALL) }, (_, i) => [
    structs.slice(i * DESIGNS_PER_CALL, (i + 1) * DESIGNS_PER_CALL),
  ]);
}

function shopTerms(settings: Settings, ppdexDecimals: number) {
  const price = (field: "packPrice" | "commonPrice") => ({
    ppdex: parseAmount(settings[field].ppdex, `pepemon.${field}.ppdex`, ppdexDecimals),
    coin: parseAmount(settings[field].coin, `pepemon.${field}.coin`),
  });
  const plainCommons = FIRST_SET.designs.flatMap((design, index) =>
    design.rarity === "common" && "action" in design && design.action.effect === undefined ? [index + 1] : [],
  );
  return {
    packPrice: price("packPrice"),
    commonPrice: price("commonPrice"),
    odds: RARITIES.map((rarity) => settings.packOddsBps[rarity]),
    fixedCommons: plainCommons.slice(0, FIXED_COMMONS),
  };
}

function ppdexOf(m: IgnitionModuleBuilder, { ppdex, faucet }: Settings) {
  if (faucet === undefined) return m.contractAt("TestPPDEX", ppdex as string, { id: "ExistingPPDEX" });
  return m.contract("TestPPDEX", [parseAmount(faucet.amount, "pepemon.faucet.amount"), faucet.cooldownSeconds]);
}

export function pepemonModule(chance: EntropyModule, settings: Settings, context: DeployContext) {
  const { deployer, owner, ppdexDecimals } = context;
  const { treasury = owner, royaltyBps, challengeSeconds, widenSeconds } = settings;
  const arenaTerms = { entryFee: parseAmount(settings.entryFee, "pepemon.entryFee"), challengeSeconds, widenSeconds };
  const kits = FIRST_SET.starters.map((starter) => [starter.name, deckDesignIds(starter)]);

  return buildModule("Pepemon", (m) => {
    const { entropy } = m.useModule(chance);
    const catalogue = m.contract("Catalogue", [deployer]);
    const designsAdded = callInOrder(m, catalogue, "addDesigns", designBatches());
    const renderer = m.contract("PepemonRenderer");
    const cards = m.contract("PepemonCards", [deployer, catalogue, renderer, treasury, royaltyBps]);
    const ppdex = ppdexOf(m, settings);
    const decks = m.contract("Decks", [cards]);
    const arena = m.contract("Arena", [decks, entropy, ppdex, arenaTerms]);
    const farm = m.contract("Farm", [ppdex, parseAmount(settings.coinsPerSecond, "pepemon.coinsPerSecond")]);
    const coin = m.contractAt("GameCoin", m.staticCall(farm, "COIN"));

    const parts = { catalogue, cards, entropy, ppdex, coin, treasury };
    const shop = m.contract("Shop", [deployer, parts, shopTerms(settings, ppdexDecimals)], { after: designsAdded });
    const shopOpens = m.call(cards, "setShop", [shop], { after: callInOrder(m, shop, "addKit", kits) });
    if (owner !== deployer) {
      for (const owned of [catalogue, cards, shop]) m.call(owned, "transferOwnership", [owner], { after: [shopOpens] });
    }
    return { catalogue, cards, decks, arena, renderer, ppdex, coin, farm, shop };
  });
}
