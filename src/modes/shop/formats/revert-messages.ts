import { percent, type RevertMessages } from "../../../core/formats/revert-messages";
import { RARITIES } from "../../pepemon/engine";

export const reverts: RevertMessages = {
  BadFixedCommonCount: ({ count: given }) => `a pack needs 1 to 8 fixed commons, not ${given}`,
  BadKitSize: ({ size }) => `a kit needs 1 to 61 cards, and this one has ${size}`,
  FarmRateIsZero: () => "the farm must pay some coins each second",
  FarmTokenHasNoCode: ({ token }) => `there is no token to stake at ${token}`,
  MoreThanStaked: () => "that is more PPDEX than this account has staked",
  NoDesignOfRarity: ({ rarity }) => `packs have odds of ${RARITIES[Number(rarity)]} cards, and the catalogue has none`,
  NoPacksAskedFor: () => "a purchase needs at least one pack",
  NotACommon: ({ designId }) => `design ${designId} is not a common, so it cannot be one of a pack's fixed cards`,
  NothingToHarvest: () => "this account has nothing to harvest yet",
  NothingToStake: () => "there is nothing to stake: the amount is zero, or none of it reached the farm",
  NothingToUnstake: () => "the amount to unstake must be above zero",
  OddsDoNotAddUp: ({ sum }) => `a pack's odds must add up to 100%, not ${percent(sum)}`,
  OnlyFarmMints: ({ caller }) => `only the farm can mint coins, and ${caller} is not the farm`,
  PackHasNotExpired: ({ packId }) => `pack ${packId} has not expired, so it can only be opened`,
  PriceIsZero: () => "every price in the shop must be above zero, in PPDEX and in coins",
  ShopIsNotTheMinter: () => "this shop cannot sell packs, because the cards have not named it as their minter",
  ShopPartHasNoCode: ({ part }) => `the shop needs a contract at ${part}, and there is none`,
  UnknownKit: ({ kitId }) => `there is no kit ${kitId}`,
  UnknownPack: ({ packId }) => `there is no pack ${packId}`,
};
