import { formatAmount } from "../../../core/formats/values";
import { percent, type RevertMessages, time } from "../../../core/formats/revert-messages";
import { RARITIES } from "../../pepemon/engine";
import { WITHHELD } from "../../pepemon/formats/withheld";

const coins = (amount: unknown) => `${formatAmount(amount as bigint)} coins`;

export const reverts: RevertMessages = {
  BadFixedCommonCount: ({ count: given }) => `a pack needs 1 to 8 fixed commons, not ${given}`,
  BadKitSize: ({ size }) => `a kit needs 1 to 61 cards, and this one has ${size}`,
  FarmRateIsZero: () => "the farm must pay some coins each second",
  FarmTokenHasNoCode: ({ token }) => `there is no token to stake at ${token}`,
  MoreThanStaked: () => "that is more than this account has staked",
  MintersCannotBeSet: () => "only the coin's deployer can name its minters, and only once",
  NoDesignOfRarity: ({ rarity }) => `packs have odds of ${RARITIES[Number(rarity)]} cards, and this format has none`,
  NoPackForFormat: ({ formatId }) => `the shop sells no pack for format ${formatId}`,
  NoPacksAskedFor: () => "a purchase needs at least one pack",
  NotACoinMinter: ({ caller }) =>
    `only the farm, the shop and the league can mint coins, and ${caller} is none of them`,
  NotACommon: ({ designId }) => `design ${designId} is not a common, so it cannot be one of a pack's fixed cards`,
  NothingToHarvest: () => "this account has nothing to harvest yet",
  NothingToStake: () => "there is nothing to stake: the amount is zero, or none of it reached the farm",
  NothingToUnstake: () => "the amount to unstake must be above zero",
  SaleHasBegun: () => "that is on sale already, so the start of its sale cannot be moved",
  NotOnSaleYet: ({ saleStart }) =>
    Number(saleStart) === WITHHELD
      ? "the shop's owner has withheld that from sale"
      : `that is not on sale until ${time(saleStart)}`,
  OddsDoNotAddUp: ({ sum }) => `a pack's odds must add up to 100%, not ${percent(sum)}`,
  OddsGiveOnlyCommons: () => "every pack holds a rare or better, so its odds cannot be all for commons",
  PackAlreadyAdded: ({ formatId }) => `format ${formatId} has its pack already, and that can never change`,
  PackHasNotExpired: ({ packId }) => `pack ${packId} has not expired, so it can only be opened`,
  PriceIsZero: () => "every price in the shop must be above zero, in both tokens",
  ScrappingPacksWouldGain: ({ scrapValue, price }) =>
    `a pack would scrap for ${coins(scrapValue)} on average, and must cost more than that, not ${coins(price)}`,
  ScrappingWouldGain: ({ rarity, scrapValue, price }) =>
    `${RARITIES[Number(rarity)]} cards would scrap for ${coins(scrapValue)}, and must cost more than that, not ${coins(price)}`,
  ShopIsNotTheMinter: () => "this shop cannot sell packs, because the cards have not named it as their minter",
  ShopPartHasNoCode: ({ part }) => `the shop needs a contract at ${part}, and there is none`,
  UnknownKit: ({ kitId }) => `there is no kit ${kitId}`,
  UnknownPack: ({ packId }) => `there is no pack ${packId}`,
};
