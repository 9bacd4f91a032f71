import type { BattleRecord } from "../../../../src/modes/arena/sdk";
import { useAddress } from "../../chain/session";
import { useRead } from "../../chain/use-read";
import { shortHex } from "../../lib/format";
import { Deadline } from "../../ui/seed-wait";
import { TOKENS } from "../pepemon/reads";
import { showTokens } from "../pepemon/tokens";

export function BattleDeadline({ battle: { ticket, players, stake, challengeId } }: { battle: BattleRecord }) {
  const ppdex = useRead(TOKENS).value?.ppdex;
  const loser = useAddress() === players[1] ? "you lose" : `${shortHex(players[1])} loses`;
  const price =
    challengeId === null
      ? ", and rating points with it"
      : stake > 0n && ppdex
        ? `, and ${showTokens(stake, ppdex)} with it`
        : "";
  return (
    <Deadline
      game="pepemon"
      ticket={ticket}
      cost={`If nobody settles the battle by then, ${loser} it without a fight${price}.`}
    />
  );
}
