// The proof of a tournament of release 0.3.0 has no `designCount`, and each opened deck is a version of a player's cards.
import { compareFields, type Difference } from "../../core/sdk";
import { type DeckVersion, pileDifferences } from "../../modes/pepemon/sdk";

export const designIdsOfVersion = ({ pepemon, cards }: DeckVersion) =>
  [pepemon, ...cards].map(({ designId }) => designId);

export function versionDifferences(subject: string, player: string, deck: DeckVersion): Difference[] {
  return [...compareFields(subject, { player }, { player: deck.owner }), ...pileDifferences(deck)];
}

/**
 * In release 0.3.0 the pot held every stake, a lone opened entry won it with no seed, and a refund returned every
 * stake.
 */
export function earlierRules(entered: number, opened: number) {
  return {
    needsSeed: opened >= 2,
    isCalledOff: entered < 2 || opened === 0,
    stakesInPot: entered,
    refundsSealed: true,
  };
}
