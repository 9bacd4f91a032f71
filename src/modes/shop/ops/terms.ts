import { Contract } from "ethers";
import { InputError } from "../../../core/engine";
import { formatAmount, type NetworkSettings, parseAmount } from "../../../core/formats";
import { RpcError, type RpcProvider } from "../../../core/sdk";
import { byRarity, KIT_WEIGHTS, RARITIES, type RarityPrices } from "../../pepemon/engine";
import { formatLimits, OPEN_FORMAT_ID } from "../../pepemon/sdk";
import type { CardPool } from "../../pepemon/ops/card-pool";
import { chooseFixedCommons, PACK_ODDS_TOTAL, type PackOdds, packScrapValue } from "../engine";

type Settings = NonNullable<NetworkSettings["pepemon"]>;

/** Unless the settings say otherwise, crafting a card costs so many times its price in a kit. */
const CRAFT_MARKUP = 6n;

async function readDecimals(provider: RpcProvider, token: string | undefined): Promise<number> {
  if (token === undefined) return 18;
  try {
    return Number(await new Contract(token, ["function decimals() view returns (uint8)"], provider).decimals());
  } catch (cause) {
    if (cause instanceof RpcError) throw cause;
    throw new InputError(`pepemon.ppdex is ${token}, which does not answer as an ERC-20 token`, { cause });
  }
}

function pricesIn(settings: Settings, field: "craftCoins" | "scrapCoins"): RarityPrices | undefined {
  const given = settings[field];
  return given && byRarity((rarity) => parseAmount(given[rarity], `pepemon.${field}.${rarity}`));
}

const least = (a: bigint, b: bigint) => (a < b ? a : b);

/** A card pays at most half of what it costs, and a pack at most five sixths. */
function safeScrapValues(cheapest: RarityPrices, packPrice: bigint, odds: PackOdds): RarityPrices {
  const commonsInPack = packScrapValue(odds, KIT_WEIGHTS) + 1n;
  const mostForCommon = (5n * packPrice) / (6n * commonsInPack);
  return byRarity((rarity) => least(cheapest[rarity] / 2n, KIT_WEIGHTS[rarity] * mostForCommon));
}

/** What crafting costs and scrapping pays, in coins. It refuses prices at which buying and scrapping would gain. */
export function cardPricesOf(settings: Settings): { craft: RarityPrices; scrap: RarityPrices } {
  const odds = settings.packOddsBps;
  if (odds.common === PACK_ODDS_TOTAL) {
    throw new InputError("pepemon.packOddsBps cannot be all for commons, since every pack holds a rare or better");
  }
  const commonPrice = parseAmount(settings.commonPrice.coin, "pepemon.commonPrice.coin");
  const packPrice = parseAmount(settings.packPrice.coin, "pepemon.packPrice.coin");
  const inKit = byRarity((rarity) => KIT_WEIGHTS[rarity] * commonPrice);
  const craft = pricesIn(settings, "craftCoins") ?? byRarity((rarity) => CRAFT_MARKUP * inKit[rarity]);
  const cheapest = byRarity((rarity) => least(inKit[rarity], craft[rarity]));
  const scrap = pricesIn(settings, "scrapCoins") ?? safeScrapValues(cheapest, packPrice, odds);

  for (const rarity of RARITIES) {
    const price = cheapest[rarity];
    if (scrap[rarity] < price) continue;
    const way = price === craft[rarity] ? "to craft" : "in a kit";
    throw new InputError(
      `pepemon.scrapCoins.${rarity} must be below the ${formatAmount(price)} coins that such a card costs ${way}, or players could make coins without end`,
    );
  }
  const packValue = packScrapValue(odds, scrap);
  if (packValue >= packPrice) {
    throw new InputError(
      `pepemon.scrapCoins would let a pack scrap for ${formatAmount(packValue)} coins on average, which must be below its price of ${formatAmount(packPrice)} coins`,
    );
  }
  return { craft, scrap };
}

/** As the shop's constructor takes them. Amounts are in each token's smallest unit. */
export async function shopTermsOf(settings: Settings, provider: RpcProvider) {
  const ppdexDecimals = await readDecimals(provider, settings.ppdex);
  const price = (field: "packPrice" | "commonPrice") => ({
    ppdex: parseAmount(settings[field].ppdex, `pepemon.${field}.ppdex`, ppdexDecimals),
    coin: parseAmount(settings[field].coin, `pepemon.${field}.coin`),
  });
  const { craft, scrap } = cardPricesOf(settings);
  return {
    packPrice: price("packPrice"),
    commonPrice: price("commonPrice"),
    odds: RARITIES.map((rarity) => settings.packOddsBps[rarity]),
    scrapValues: RARITIES.map((rarity) => scrap[rarity]),
    craftPrices: RARITIES.map((rarity) => craft[rarity]),
  };
}

/** The pack that a deployment begins with. Like the first season, it is for the first format, or else for Open. */
export function firstPackOf({ packOddsBps }: Settings, { designs, formats }: CardPool) {
  const limits = formatLimits((formats.at(0) ?? { designs }).designs, designs);
  const legal = designs.map((design, index) => ({ ...design, designId: index + 1 })).filter((_, i) => limits[i] > 0);
  const lacking = RARITIES.find(
    (rarity) => packOddsBps[rarity] > 0 && !legal.some((design) => design.rarity === rarity),
  );
  if (lacking) throw new InputError(`pepemon.packOddsBps.${lacking} must be 0, since pepemon.set has no such card`);
  const fixedCommons = chooseFixedCommons(legal);
  if (fixedCommons.length === 0)
    throw new InputError("pepemon.set has no common action card, and every pack holds some");
  return { formatId: formats.length > 0 ? 1 : OPEN_FORMAT_ID, fixedCommons };
}
