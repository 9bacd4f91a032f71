// What the market puts into the slots of other modes' screens.
import { printable } from "../../../../src/core/formats";
import { RARITIES } from "../../../../src/modes/pepemon/engine";
import type { PepemonCard } from "../../../../src/modes/pepemon/sdk";
import { useAddress } from "../../chain/session";
import { useRead } from "../../chain/use-read";
import { countOf } from "../../lib/format";
import { href } from "../../lib/route";
import type { Slots } from "../../mode";
import { ListingButton } from "./buying";
import { describePrices, useDesignPrices } from "./design-price";
import { listingOf, MARKET_TOKENS, ownListings, TRADED } from "./reads";
import { SellButton } from "./selling";
import { showPrice, useCardTitle } from "./wording";

const idsOf = (cards: readonly PepemonCard[]) => cards.map(({ id }) => id);

/** Whether a Pepemon card of the account's is not for sale yet. Until that is known, none is. */
function useIsUnlisted(address: string): (card: PepemonCard) => boolean {
  const listings = useRead(ownListings("pepemon", address)).value;
  const listed = new Set(listings?.flatMap(({ cardId, obstacle }) => (obstacle === "none" ? [cardId] : [])));
  return ({ id }) => listings !== undefined && !listed.has(id);
}

/** Sell or Cancel for the holder, and Buy for anyone else. */
export function CardTrade({ collection, id, holder }: Slots["card"]) {
  const title = useCardTitle()({ collection, id });
  const isMine = useAddress() === holder;
  const isTraded = useRead(TRADED).value?.includes(collection) ?? false;
  // All of a holder's cards share one read.
  const own = useRead(ownListings(collection, holder), { enabled: isTraded && isMine }).value;
  const theirs = useRead(listingOf(collection, id), { enabled: isTraded && !isMine }).value;
  const listing = isMine ? own?.find(({ cardId }) => cardId === id) : theirs;
  const tokens = useRead(MARKET_TOKENS, { enabled: listing?.obstacle === "none" }).value;
  if (listing?.obstacle === "none" && tokens) {
    return (
      <div class="trade">
        <b>For sale at {showPrice(listing, tokens)}</b>
        <ListingButton listing={listing} tokens={tokens} />
      </div>
    );
  }
  if (!isMine || !isTraded) return null;
  return (
    <div class="trade">
      <SellButton collection={collection} name={title} choices={[["", [id]]]} />
    </div>
  );
}

/** Spares are sold first, so that a deck keeps its cards. */
export function SellCopies({ address, design, held, spares }: Omit<Slots["design"], "missingCopies">) {
  const isUnlisted = useIsUnlisted(address);
  const prices = useDesignPrices().value?.(design);
  const isSpare = new Set(idsOf(spares));
  const ids = idsOf([...spares, ...held.filter(({ id }) => !isSpare.has(id)).reverse()].filter(isUnlisted));
  if (ids.length === 0) return null;
  const choices = ids.map((_, index): [string, number[]] => [
    countOf(index + 1, "copy", "copies"),
    ids.slice(0, index + 1),
  ]);
  return (
    <SellButton
      collection="pepemon"
      name={printable(design.name)}
      choices={choices}
      hint={prices && describePrices(prices)}
    />
  );
}

export function DesignTrade(props: Slots["design"]) {
  const prices = useDesignPrices().value?.(props.design);
  return (
    <>
      {prices && <p>{describePrices(prices)}</p>}
      <div class="row">
        <SellCopies {...props} />
        <a class="button" href={href("market", props.design.id)}>
          See its listings
        </a>
      </div>
    </>
  );
}

export function SellSpares({ address, spares }: Pick<Slots["collection"], "address" | "spares">) {
  const unlisted = spares.filter(useIsUnlisted(address));
  if (unlisted.length === 0) return null;
  const byRarity = RARITIES.flatMap((rarity): [string, number[]][] => {
    const ids = idsOf(unlisted.filter(({ design }) => design.rarity === rarity));
    return ids.length > 0 && ids.length < unlisted.length ? [[countOf(ids.length, `${rarity} spare`), ids]] : [];
  });
  const choices: [string, number[]][] = [[`All ${countOf(unlisted.length, "spare")}`, idsOf(unlisted)], ...byRarity];
  return <SellButton collection="pepemon" name="spares" text="Sell spares" label="Sell spares" choices={choices} />;
}
