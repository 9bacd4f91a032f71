import { href } from "../../lib/route";

/** What a visitor can do besides buying. `ownCards` is the route of the screen that has their cards. */
export function MarketLinks({ ownCards }: { ownCards: string }) {
  return (
    <>
      <a class="button" href={href(ownCards)}>
        Sell your cards
      </a>
      <a class="button" href={href("swap")}>
        Offer a swap
      </a>
    </>
  );
}
