import { isHexString, ZeroAddress, ZeroHash } from "ethers";
import { InputError } from "../../../core/engine";
import {
  fitsIn,
  MAX_NAME_BYTES,
  MAX_SYMBOL_BYTES,
  parseAmount,
  subjectImages,
  unixTimeOf,
} from "../../../core/formats";
import type { Identity } from "../../../core/ops/deploy/plan";
import { identityOf } from "../../../core/ops/identity";
import { showTime } from "../../../core/sdk";
import { GUILD_NAMES, GUILDS, RULE_SETS } from "../engine";
import { type DemmortalSettings, guildSizesOf } from "../formats/settings";
import type { DemmortalTerms } from "./plan";

function piecesOf({ name = "Demmortal", symbol }: DemmortalSettings): DemmortalTerms["pieces"] {
  return {
    name: fitsIn(`${name} Craft`, MAX_NAME_BYTES) ? `${name} Craft` : name,
    symbol: symbol !== undefined && fitsIn(`${symbol}-CRAFT`, MAX_SYMBOL_BYTES) ? `${symbol}-CRAFT` : "CRAFT",
  };
}

export function demmortalIdentityOf(settings: DemmortalSettings): Identity {
  const { images } = settings;
  const sizes = guildSizesOf(settings);
  const own = images && {
    images: subjectImages([
      ...GUILDS.map((guild) => [`guild:${GUILD_NAMES[guild]}`, images.guilds?.[guild]] as const),
      ["unrevealed", images.unrevealed],
      ["collection", images.collection],
    ]),
    // An upgrade can move a card into a guild that began empty, but nothing makes a God.
    isComplete: GUILDS.every((guild) => images.guilds?.[guild] !== undefined || (guild === "god" && sizes.god === 0)),
  };
  const original = {
    name: "Demmortal Treasure",
    symbol: "DEMMORTAL",
    summary: "Every card is a ticket to every draw.",
  };
  return identityOf(settings, { ...original, term: piecesOf(settings).name }, own);
}

function phasesOf(settings: DemmortalSettings, startTime: number): DemmortalTerms["phases"] {
  return settings.phases?.map(({ start, end, price = settings.price, maxPerWallet, allowlist = ZeroHash }, index) => {
    const field = `demmortal.phases[${index}]`;
    if (!isHexString(allowlist, 32)) throw new InputError(`${field}.allowlist names a file, which loadSettings reads`);
    if (unixTimeOf(end) <= startTime)
      throw new InputError(`${field}.end has passed: it is ${showTime(startTime)} on the chain`);
    return {
      start: unixTimeOf(start),
      end: unixTimeOf(end),
      price: parseAmount(price, `${field}.price`),
      maxPerWallet,
      allowlist,
    };
  });
}

/** When the first period starts. Zero makes the lottery count its periods from its deployment. */
function firstPeriodOf({ firstDrawAt }: DemmortalSettings, deadline: number): number {
  if (firstDrawAt === undefined) return 0;
  if (unixTimeOf(firstDrawAt) >= deadline) return unixTimeOf(firstDrawAt);
  throw new InputError(
    `demmortal.firstDrawAt is before the sale ends, at ${showTime(deadline)}, and a draw needs the reveal`,
  );
}

/** @param startTime The chain's time when the deployment began. */
export function demmortalTermsOf(settings: DemmortalSettings, startTime: number): DemmortalTerms {
  const { maxPerMint, treasuryBps, royaltyBps, periodSeconds, dailyPrizeBps, rewardBps } = settings;
  const phases = phasesOf(settings, startTime);
  const deadline = phases?.at(-1)?.end ?? startTime + Number(settings.saleSeconds);
  const price = phases?.at(-1)?.price ?? parseAmount(settings.price, "demmortal.price");
  const sizes = guildSizesOf(settings);
  return {
    identity: demmortalIdentityOf(settings),
    pieces: piecesOf(settings),
    guildSizes: GUILDS.map((guild) => sizes[guild]),
    reserve: settings.reserve,
    phases,
    royaltyReceiver: settings.royaltyReceiver,
    sale: { price, maxPerMint, deadline, treasuryBps, royaltyBps },
    schedule: {
      rules: RULE_SETS.indexOf(settings.rules),
      startTime: firstPeriodOf(settings, deadline),
      periodSeconds,
      dailyPrizeBps,
      rewardBps,
      rewardCap: parseAmount(settings.rewardCap, "demmortal.rewardCap"),
    },
    weth: settings.weth ?? ZeroAddress,
  };
}
