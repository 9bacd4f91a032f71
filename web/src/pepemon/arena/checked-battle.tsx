import type { Seat } from "../../../../src/engine";
import type { BattleEvidence, BattleReplay as Replay, Verdict } from "../../../../src/sdk";
import { Empty } from "../../ui/status";
import { BattleReplay } from "../battle-replay";
import type { Contender } from "../contenders";

type BattleVerdict = Verdict<BattleEvidence, Replay>;

/** The engine's replay of a battle on chain. A deck with no name goes by its Pepemon's. */
export function CheckedBattle({ verdict, names }: { verdict: BattleVerdict; names?: readonly (string | undefined)[] }) {
  const { decks, trace } = verdict.replay;
  if (trace === null)
    return <Empty>Nobody settled this battle in time, so the player who joined last lost without a fight.</Empty>;

  const contender = (seat: Seat): Contender => {
    const version = verdict.proof.evidence.versions[seat];
    const { pepemon, cards } = decks[seat];
    return {
      name: names?.[seat] ?? pepemon.name,
      player: version.owner,
      pepemon: { ...pepemon, id: version.pepemon.designId },
      cards: cards.map((design, index) => ({ ...design, id: version.cards[index].designId })),
    };
  };
  return <BattleReplay trace={trace} sides={[contender(0), contender(1)]} />;
}
