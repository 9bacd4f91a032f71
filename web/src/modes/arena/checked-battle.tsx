import type { Verdict } from "../../../../src/core/sdk";
import type { BattleEvidence, BattleFacts, BattleReplay as Replay } from "../../../../src/modes/arena/sdk";
import type { Seat } from "../../../../src/modes/pepemon/engine";
import { Empty } from "../../ui/status";
import { BattleReplay } from "../pepemon/battle-replay";
import type { Contender } from "../pepemon/contenders";

/** A deck with no name goes by its Pepemon's. */
type Names = readonly (string | undefined)[];

interface FightProps {
  replay: Replay;
  versions: BattleFacts["versions"];
  names?: Names;
}

/** The engine's replay of a battle on chain, if it has a seed. */
export function Fight({ replay: { decks, trace }, versions, names }: FightProps) {
  const contender = (seat: Seat): Contender => {
    const version = versions[seat];
    const { pepemon, cards } = decks[seat];
    return {
      name: names?.[seat] ?? pepemon.name,
      player: version.owner,
      pepemon: { ...pepemon, id: version.pepemon.designId },
      cards: cards.map((design, index) => ({ ...design, id: version.cards[index].designId })),
    };
  };
  return trace && <BattleReplay trace={trace} sides={[contender(0), contender(1)]} />;
}

const UNFOUGHT = {
  forfeited: "Nobody settled this battle in time, so the player who joined last lost without a fight.",
  refunded: "drand had stopped, so this battle was never fought, and both fees were refunded.",
};

export function CheckedBattle({ verdict, names }: { verdict: Verdict<BattleEvidence, Replay>; names?: Names }) {
  const { status, versions } = verdict.proof.evidence;
  if (status !== "fought") return <Empty>{UNFOUGHT[status]}</Empty>;
  return <Fight replay={verdict.replay} versions={versions} names={names} />;
}
