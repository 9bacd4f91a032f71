import { Contract } from "ethers";
import { InputError } from "../../../core/engine";
import { type NetworkSettings, parseAmount } from "../../../core/formats";
import { RpcError, type RpcProvider } from "../../../core/sdk";
import { type Design, RARITIES } from "../../pepemon/engine";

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

/** As the shop's constructor takes them. Amounts are in each token's smallest unit. */
export async function shopTermsOf(settings: Settings, designs: readonly Design[], provider: RpcProvider) {
  const ppdexDecimals = await readDecimals(provider, settings.ppdex);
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
