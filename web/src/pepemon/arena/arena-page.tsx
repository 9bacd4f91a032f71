import { useState } from "preact/hooks";
import { type Connection, printable, readArenaTerms, readDecksOf, readToken } from "../../../../src/sdk";
import { useAddress, useReadAfterSending } from "../../chain/session";
import { href } from "../../lib/route";
import { showEth } from "../../lib/format";
import { SelectField } from "../../ui/forms";
import { NeedsAccount } from "../../ui/guards";
import { Page } from "../../ui/layout";
import { Empty, Loaded } from "../../ui/status";
import { Challenges } from "./challenges";
import { DeckFace } from "./deck-face";
import { Dues } from "./dues";
import { History } from "./history";
import { Ranked } from "./ranked";

async function readEntrant(chain: Connection, address: string) {
  const [terms, decks] = await Promise.all([readArenaTerms(chain), readDecksOf(chain, address)]);
  return {
    terms,
    decks: decks.filter(({ missingCardId }) => missingCardId === null),
    ppdex: await readToken(chain, terms.ppdex),
  };
}

function Entrance({ address, rival }: { address: string; rival?: string }) {
  const task = useReadAfterSending((chain) => readEntrant(chain, address), [address]);
  const [chosen, setChosen] = useState("");
  return (
    <Loaded task={task}>
      {({ terms, decks, ppdex }) => {
        const deck = decks.find(({ id }) => String(id) === chosen) ?? decks.at(-1);
        const deckId = deck?.id;
        return (
          <>
            {deck === undefined ? (
              <Empty>
                <p>
                  You have no deck that can play. Get a kit in <a href={href("shop")}>the shop</a>, then{" "}
                  <a href={href("builder")}>save it as a deck</a>.
                </p>
              </Empty>
            ) : (
              <div class="panel entrance">
                <DeckFace versionId={deck.versionId} />
                <div class="stack">
                  <SelectField
                    label="Play with"
                    value={String(deckId)}
                    onChange={setChosen}
                    options={decks.map(({ id, name }) => [String(id), printable(name)])}
                  />
                  <p class="note">
                    Each entry costs {showEth(terms.entryFee)}, which goes to whoever settles the battle.
                  </p>
                </div>
              </div>
            )}
            <Dues address={address} ppdex={ppdex} />
            <div class="columns">
              <Ranked address={address} deckId={deckId} />
              <Challenges address={address} deckId={deckId} ppdex={ppdex} rival={rival} />
            </div>
          </>
        );
      }}
    </Loaded>
  );
}

/** `rival` fills in the challenge form. */
export function ArenaPage({ rival }: { rival?: string }) {
  const address = useAddress();
  return (
    <Page title="Arena" lead="Enter with a deck, and come back when you like. The chain fights the battle for you.">
      <NeedsAccount purpose="enter a battle">{(account) => <Entrance address={account} rival={rival} />}</NeedsAccount>
      <div class="columns">
        {address && <History key={address} title="Your history" player={address} />}
        <History title="Latest battles" />
      </div>
    </Page>
  );
}
