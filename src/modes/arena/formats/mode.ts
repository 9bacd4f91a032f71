import { amount, seconds } from "../../../core/formats/terms";
import { addressSchema } from "../../../core/formats/values";
import { queueSettings } from "../../../earlier/arena/formats";
import { reverts } from "./revert-messages";

const settings = {
  entryFee: amount.describe("ETH from each player of a battle, for whoever settles it"),
  challengeSeconds: seconds(1).describe("How long a challenge can be accepted"),
  ...queueSettings,
};

const contracts = { arena: "Arena" };

export const arenaFormats = {
  settings,
  addresses: { arena: addressSchema },
  contracts,
  proofKinds: ["battle"],
  reverts,
} as const;
