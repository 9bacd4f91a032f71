import type { Verdict } from "../../../../src/core/sdk";
import type { BattleEvidence, BattleReplay as Replay } from "../../../../src/modes/arena/sdk";
import type { Seat } from "../../../../src/modes/pepemon/engine";
import { Empty } from "../../ui/status";
import { BattleReplay } from "../pepemon/battle-replay";
import type { Contender } from "../pepemon/contenders";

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
