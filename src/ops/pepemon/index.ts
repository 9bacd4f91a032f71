import { Contract } from "ethers";
import { pepemonPlan, type PepemonTerms } from "../../../deploy/pepemon";
import { InputError } from "../../engine";
import { ALL_CARDS, deckDesignIds, FIRST_SET, FORMATS, RARITIES } from "../../engine/pepemon";
import { type NetworkSettings, parseAmount } from "../../formats";
import { gameOf, MODE_NAMES } from "../../formats/modes";
import { RpcError, type RpcProvider } from "../../sdk";
import { designToStruct } from "../../sdk/pepemon/designs";
import { formatLimits } from "../../sdk/pepemon/formats";
import type { ModeOps } from "../mode";
import { pepemonJobs } from "./jobs";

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

function shopTerms(settings: Settings, ppdexDecimals: number): PepemonTerms["shop"] {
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

function cardTerms({ cardSets = 1 }: Settings): Pick<PepemonTerms, "designs" | "kits" | "formats"> {
  const { designs, starters } = cardSets === 1 ? FIRST_SET : ALL_CARDS;
  return {
    designs: designs.map(designToStruct),
    kits: starters.map((starter) => ({ name: starter.name, designIds: deckDesignIds(starter) })),
    formats: cardSets === 1 ? undefined : [{ name: "Standard", limits: formatLimits(FORMATS.standard.designs) }],
  };
}

export const pepemonOps: ModeOps<"pepemon"> = {
  title: "Pepemon",
  outsideContracts: ({ ppdex }) => ({ ppdex }),
  withoutNewFields: (settings) => ({ ...settings, cardSets: undefined }),
  async plan(settings, { provider, settings: all }) {
    const { faucet, ppdex, royaltyBps, challengeSeconds, widenSeconds } = settings;
    const cards = cardTerms(settings);
    // The modes that stand on Pepemon name formats, if only Open.
    const isStoodOn = MODE_NAMES.some((name) => name !== "pepemon" && gameOf(name) === "pepemon" && all[name]);
    const terms = {
      ...cards,
      formats: cards.formats ?? (isStoodOn ? [] : undefined),
      ppdex: faucet ? { ...faucet, amount: parseAmount(faucet.amount, "pepemon.faucet.amount") } : (ppdex as string),
      royaltyBps,
      coinsPerSecond: parseAmount(settings.coinsPerSecond, "pepemon.coinsPerSecond"),
      arena: { entryFee: parseAmount(settings.entryFee, "pepemon.entryFee"), challengeSeconds, widenSeconds },
      shop: shopTerms(settings, await readDecimals(provider, ppdex)),
    };
    return (steps, roles) => pepemonPlan(steps, roles, { ...terms, treasury: settings.treasury ?? roles.owner });
  },
  owned: ["catalogue", "cards", "shop"],
  jobs: pepemonJobs,
};
