import { isDuel, type TournamentRecord } from "../../../../src/modes/tournaments/sdk";
import { Countdown } from "../../ui/countdown";

const PLAIN = {
  due: "Ready to start",
  playing: "Being played",
  finished: "Finished",
  refunding: "Called off",
  refunded: "Called off",
};

export const titleOf = (tournament: TournamentRecord) =>
  `${isDuel(tournament) ? "Duel" : "Tournament"} ${tournament.id}`;

export function Phase({ tournament: { phase, closesAt, openingSeconds } }: { tournament: TournamentRecord }) {
  if (phase === "entering") return <Countdown to={closesAt} lead="Entry closes in " after="Entry is closing" />;
  if (phase !== "opening") return <>{PLAIN[phase]}</>;
  return <Countdown to={closesAt + openingSeconds} lead="Time left to open decks: " after="Time to open decks is up" />;
}
