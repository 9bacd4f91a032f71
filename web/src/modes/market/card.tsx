import type { ComponentChildren } from "preact";
import { originOfPiece } from "../../../../src/modes/demmortal/sdk";
import { cardLabel, demmortalFacts, type MarketCard } from "../../../../src/modes/market/sdk";
import { useRead } from "../../chain/use-read";
import { capitalised } from "../../lib/format";
import { UserText } from "../../ui/names";
import { DemmortalFace, PieceFace } from "../demmortal/card";
import { DROPS } from "../demmortal/reads";
import { PepemonFace } from "../pepemon/card";
import { useCatalogue } from "../pepemon/use-catalogue";
import { useCardTitle } from "./wording";

function PepemonCard({ id, kind }: MarketCard) {
  const design = useCatalogue([kind]).value?.[kind - 1];
  return (
    <>
      {design && <PepemonFace design={design} />}
      <span>
        {design && <UserText text={design.name} />} #{id}
      </span>
    </>
  );
}

function Piece({ id }: MarketCard) {
  const origin = originOfPiece(id);
  const dropName = useRead(DROPS).value?.[origin.dropId - 1]?.name;
  return (
    <>
      {dropName !== undefined && <PieceFace id={id} dropName={dropName} {...origin} />}
      <span>
        {dropName !== undefined && <UserText text={dropName} />} · Smith #{origin.cardId}
      </span>
    </>
  );
}

function DemmortalCard(card: MarketCard) {
  const [[guild], ...lines] = demmortalFacts(card);
  return (
    <>
      <DemmortalFace id={card.id} card={card.traits} potl={card.potl} />
      <p>
        <b>
          {guild} #{card.id}
        </b>
        {lines.map((facts) => (
          <span key={facts[0]} class="card-facts">
            {facts.map((fact) => [<span>{fact}</span>, " "])}
          </span>
        ))}
      </p>
    </>
  );
}

const VIEWS = { pepemon: PepemonCard, pieces: Piece, demmortal: DemmortalCard };

/** A card of any collection, in a list of class "cards". */
export function CardTile({ card, children }: { card: MarketCard; children?: ComponentChildren }) {
  const title = useCardTitle()(card);
  const View = VIEWS[card.collection];
  return (
    <li>
      {card.holder === null ? <span>{capitalised(title)} is burned.</span> : <View {...card} />}
      {children}
    </li>
  );
}

const MAX_FACES = 30;

export function CardRow({ label, cards }: { label: string; cards: readonly MarketCard[] }) {
  return (
    <>
      <ul class="cards traded" aria-label={label}>
        {cards.slice(0, MAX_FACES).map((card) => (
          <CardTile key={cardLabel(card)} card={card} />
        ))}
      </ul>
      {cards.length > MAX_FACES && <p class="note">And {cards.length - MAX_FACES} more.</p>}
    </>
  );
}
