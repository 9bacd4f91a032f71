import { Contract } from "ethers";
import { InputError } from "../../../core/engine";
import { gameOf, MODE_NAMES, type NetworkSettings, parseAmount } from "../../../core/formats";
import { identityOf } from "../../../core/ops/identity";
import type { ModeOps } from "../../../core/ops/mode";
import { RpcError, type RpcProvider } from "../../../core/sdk";
import { deckDesignIds, type Design, RARITIES } from "../engine";
import { designToStruct, formatLimits } from "../sdk";
import { type CardPool, cardPoolOf } from "./card-pool";
import { pepemonJobs } from "./jobs";
import { pepemonPlan, type PepemonTerms } from "./plan";

type Settings = NonNullable<NetworkSettings["pepemon"]>;

const FIXED_COMMONS = 3;

async function readDecimals(provider: RpcProvider, token: string | undefined): Promise<number> {
  if (token === undefined) return 18;
  try {
    return Number(await new Contract(token, ["function decimals() view returns (uint8)"], provider).decimals());
  } catch (cause) {
    if (cause instanceof RpcError) throw cause;
    throw new InputError(`pepemon.ppdex is ${token}, which does not answer as an ERC-20 token`, { cause });
  }
}

/** Every pack has these: the first common action cards, and those with no effect before the others. */
function fixedCommonsOf(designs: readonly Design[]): number[] {
  const commons = designs.flatMap((design, index) =>
    design.rarity === "common" && "action" in design ? [{ id: index + 1, effect: design.action.effect }] : [],
  );
  if (commons.length === 0) throw new InputError("pepemon.set has no common action card, and every pack holds some");
  const plainFirst = commons.toSorted((a, b) => Number(a.effect !== undefined) - Number(b.effect !== undefined));
  return plainFirst.slice(0, FIXED_COMMONS).map(({ id }) => id);
}

function shopTerms(settings: Settings, { designs }: CardPool, ppdexDecimals: number): PepemonTerms["shop"] {
  const lacking = RARITIES.find(
    (rarity) => settings.packOddsBps[rarity] > 0 && !designs.some((design) => design.rarity === rarity),
  );
  if (lacking) throw new InputError(`pepemon.packOddsBps.${lacking} must be 0, since pepemon.set has no such card`);
  const price = (field: "packPrice" | "commonPrice") => ({
    ppdex: parseAmount(settings[field].ppdex, `pepemon.${field}.ppdex`, ppdexDecimals),
    coin: parseAmount(settings[field].coin, `pepemon.${field}.coin`),
  });
  return {
    packPrice: price("packPrice"),
    commonPrice: price("commonPrice"),
    odds: RARITIES.map((rarity) => settings.packOddsBps[rarity]),
    fixedCommons: fixedCommonsOf(designs),
  };
}

function cardTerms({ designs, starters, formats }: CardPool): Pick<PepemonTerms, "designs" | "kits" | "formats"> {
  const limited = formats.map(({ name, designs: legal }) => ({ name, limits: formatLimits(legal, designs) }));
  return {
    designs: designs.map(designToStruct),
    kits: starters.map((starter) => ({ name: starter.name, designIds: deckDesignIds(starter, designs) })),
    formats: limited.length > 0 ? limited : undefined,
  };
}

export const pepemonOps: ModeOps<"pepemon"> = {
  title: "Pepemon",
  outsideContracts: ({ ppdex, renderer }) => ({ ppdex, renderer }),
  withoutNewFields: (settings) => ({ ...settings, cardSets: undefined, packFee: undefined }),
  async plan(settings, { provider, settings: all }) {
    const { faucet, ppdex, packFee, royaltyBps, challengeSeconds, widenSeconds } = settings;
    const pool = cardPoolOf(settings);
    const cards = cardTerms(pool);
    // The modes that stand on Pepemon name formats, if only Open.
    const isStoodOn = MODE_NAMES.some((name) => name !== "pepemon" && gameOf(name) === "pepemon" && all[name]);
    const terms = {
      ...cards,
      identity: identityOf(settings, { name: "Pepemon: Degen Battleground", symbol: "PEPEMON" }),
      royaltyReceiver: settings.royaltyReceiver,
      formats: cards.formats ?? (isStoodOn ? [] : undefined),
      ppdex: faucet ? { ...faucet, amount: parseAmount(faucet.amount, "pepemon.faucet.amount") } : (ppdex as string),
      royaltyBps,
      coinsPerSecond: parseAmount(settings.coinsPerSecond, "pepemon.coinsPerSecond"),
      packFee: packFee === undefined ? undefined : parseAmount(packFee, "pepemon.packFee"),
      arena: { entryFee: parseAmount(settings.entryFee, "pepemon.entryFee"), challengeSeconds, widenSeconds },
      shop: shopTerms(settings, pool, await readDecimals(provider, ppdex)),
    };
    return (steps, roles) => pepemonPlan(steps, roles, { ...terms, treasury: settings.treasury ?? roles.owner });
  },
  owned: ["catalogue", "cards", "shop"],
  jobs: pepemonJobs,
};
