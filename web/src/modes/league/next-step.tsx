import { useDisplayName } from "../../chain/display-names";
import { useSession } from "../../chain/session";
import { useRead } from "../../chain/use-read";
import { href } from "../../lib/route";
import { cardsOf, decksOf } from "../pepemon/reads";

/** What a player who has fought a battle should try next. */
export function NextStep({ address }: { address: string }) {
  const { deployment } = useSession().network;
  const [cards, decks, name] = [
    useRead(cardsOf(address)).value,
    useRead(decksOf(address)).value,
    useDisplayName(address),
  ];
  if (!cards || !decks) return null;
  const steps = [
    {
      isDone: cards.length > 0,
      text: "Get cards of your own. A starter kit is a complete deck.",
      label: "Go to the shop",
      route: "shop",
    },
    {
      isDone: decks.length > 0,
      text: "Save your cards as a deck, and take it into the league.",
      label: "Build a deck",
      route: "builder",
    },
    {
      isDone: name !== "" || !deployment?.accounts,
      text: "Choose a name for the standings.",
      label: "Choose a name",
      route: "account",
    },
    {
      isDone: !deployment?.tournaments,
      text: "Challenge a friend to a duel with sealed decks.",
      label: "Start a duel",
      route: "tournaments",
    },
  ];
  const next = steps.find(({ isDone }) => !isDone);
  if (!next) return null;
  return (
    <div class="notice row" role="group" aria-label="Your next step">
      <p>
        <b>Next:</b> {next.text}
      </p>
      <a class="button" href={href(next.route)}>
        {next.label}
      </a>
    </div>
  );
}
