import { useMemo, useState } from "preact/hooks";
import { type CardInDraw, cardInDraw, type DrawWithDeck } from "../../../../src/modes/demmortal/engine";
import { listOf, showNumber } from "../../lib/format";
import { typedNumber } from "../../lib/typed";
import { useAttempt } from "../../lib/use-attempt";
import { Form, TextField } from "../../ui/forms";
import { Panel } from "../../ui/layout";
import { Batched } from "../../ui/pager";
import { Problem } from "../../ui/status";

type Place = CardInDraw["places"][number];

const illusionLast = (a: Place, b: Place) => Number(a.illusion) - Number(b.illusion);

function describePlace({ place, illusion, playedInRounds: rounds }: Place): string {
  const played =
    rounds.length === 0
      ? "was never played"
      : `was played in ${rounds.length === 1 ? "round" : "rounds"} ${listOf(rounds.map(String))}`;
  return `${illusion ? "Its illusion" : "It"} lay at place ${showNumber(place)} and ${played}.`;
}

function Whereabouts({ found: { id, places, won, robbed, earnedPotl } }: { found: CardInDraw }) {
  const sentences = [
    ...(places.length === 0 ? ["It was not in this draw's deck."] : places.toSorted(illusionLast).map(describePlace)),
    won && "It won!",
    robbed && "It revealed the treasure, but was robbed.",
    earnedPotl && "It earned a POTL.",
  ];
  return (
    <li>
      <p>
        <b>Card #{id}.</b> {sentences.filter(Boolean).join(" ")}
      </p>
    </li>
  );
}

const interestOf = ({ won, earnedPotl }: CardInDraw) => 2 * Number(won) + Number(earnedPotl);

/** `held` are the visitor's own cards, which are listed without a search. */
export function WhereWasMyCard({ replay, held = [] }: { replay: DrawWithDeck; held?: readonly { id: number }[] }) {
  const [text, setText] = useState("");
  const [asked, setAsked] = useState<CardInDraw>();
  const { attempt, problem } = useAttempt();
  const mine = useMemo(
    () => held.map(({ id }) => cardInDraw(replay, id)).sort((a, b) => interestOf(b) - interestOf(a)),
    [replay, held],
  );
  const find = () => attempt(() => setAsked(cardInDraw(replay, typedNumber(text, "the card's number"))));

  return (
    <Panel title="Where was my card?">
      <Form onSubmit={find}>
        <TextField label="Card number" inputMode="numeric" value={text} onChange={setText} />
        <button>Find it</button>
      </Form>
      <Problem text={problem} />
      <ul class="lines" aria-live="polite">
        {asked && !problem && <Whereabouts found={asked} />}
      </ul>
      {mine.length > 0 && <h3>The cards that you hold today</h3>}
      <Batched name="whereabouts" items={mine} size={4}>
        {(shown) => (
          <ul class="lines">
            {shown.map((found) => (
              <Whereabouts key={found.id} found={found} />
            ))}
          </ul>
        )}
      </Batched>
    </Panel>
  );
}
