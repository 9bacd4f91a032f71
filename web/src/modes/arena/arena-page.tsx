import { type Deployment, printable } from "../../../../src/core/formats";
import type { TokenInfo } from "../../../../src/core/sdk";
import type { ArenaTerms } from "../../../../src/modes/arena/sdk";
import { useAddress, useSession } from "../../chain/session";
import { storageKeyOf } from "../../chain/use-network";
import { useRead } from "../../chain/use-read";
import { showCost } from "../../lib/format";
import { href } from "../../lib/route";
import { useRemembered } from "../../lib/storage";
import { allOf } from "../../lib/use-task";
import { ClaimList } from "../../ui/claims";
import { SelectField } from "../../ui/forms";
import { NeedsAccount } from "../../ui/guards";
import { Page, Panel } from "../../ui/layout";
import { Empty, Loaded, Problem } from "../../ui/status";
import { DeckFace } from "../pepemon/deck-face";
import { decksOf, type SavedDeck, TOKENS } from "../pepemon/reads";
import { Challenges } from "./challenges";
import { duesClaims } from "./claims";
import { History } from "./history";
import { FriendlyPlayNote } from "./friendly-play-note";
import { Ranked } from "./ranked";
import { duesOf, HAS_LADDER, TERMS } from "./reads";
import { UnsavedKits } from "./unsaved-kits";

function Dues({ address, ppdex }: { address: string; ppdex: TokenInfo }) {
  const dues = useRead(duesOf(address)).value;
  const claims = dues ? duesClaims(dues, ppdex) : [];
  if (claims.length === 0) return null;
  return (
    <Panel title="Payments to collect">
      <ClaimList claims={claims} />
    </Panel>
  );
}

interface EntranceProps {
  address: string;
  rival?: string;
  terms: ArenaTerms;
  saved: SavedDeck[];
  ppdex: TokenInfo;
}

function Entrance({ address, rival, terms, saved, ppdex }: EntranceProps) {
  const deployment = useSession().network.deployment as Deployment;
  const [chosen, setChosen] = useRemembered(`deck/${storageKeyOf(deployment)}/${address}`, "");
  const decks = saved.filter(({ missingCardId }) => missingCardId === null);
  const wanted = saved.find(({ id }) => String(id) === chosen);
  const deck = decks.find((playable) => playable === wanted) ?? decks.at(-1);
  const kits = <UnsavedKits address={address} decks={decks} />;
  return (
    <>
      {wanted && wanted !== deck && (
        <Problem
          text={`Your chosen deck, ${printable(wanted.name)}, cannot play, because you no longer hold one of its cards.`}
        />
      )}
      {deck === undefined ? (
        <Empty>
          <p>
            You have no deck that can play. Buy a starter kit in <a href={href("shop")}>the shop</a>, or{" "}
            <a href={href("builder")}>build your own</a>.
          </p>
          {kits}
        </Empty>
      ) : (
        <div class="panel entrance">
          <DeckFace versionId={deck.versionId} />
          <div class="stack">
            <SelectField
              label="Play with"
              value={String(deck.id)}
              onChange={setChosen}
              options={decks.map(({ id, name }) => [String(id), printable(name)])}
            />
            <p class="note">Each entry costs {showCost(terms.entryFee)}, which goes to whoever settles the battle.</p>
            {kits}
          </div>
        </div>
      )}
      <Dues address={address} ppdex={ppdex} />
      <Challenges address={address} deckId={deck?.id} ppdex={ppdex} rival={rival} />
    </>
  );
}

function LoadedEntrance({ address, rival }: Pick<EntranceProps, "address" | "rival">) {
  const tasks = [useRead(TERMS), useRead(decksOf(address)), useRead(TOKENS)] as const;
  const task = allOf(tasks, (terms, saved, { ppdex }) => ({ terms, saved, ppdex }));
  return <Loaded task={task}>{(found) => <Entrance address={address} rival={rival} {...found} />}</Loaded>;
}

/** `rival` fills in the challenge form. */
export function ArenaPage({ rival }: { rival?: string }) {
  const address = useAddress();
  const hasLadder = useRead(HAS_LADDER).value;
  return (
    <Page title="Arena" lead="Challenge a friend with a deck of your own cards. The chain fights the battle for you.">
      <FriendlyPlayNote />
      <NeedsAccount purpose="challenge a player">
        {(account) => <LoadedEntrance address={account} rival={rival} />}
      </NeedsAccount>
      {hasLadder && <Ranked address={address} />}
      <div class="columns">
        {address && <History key={address} title="Your history" player={address} />}
        <History title="Latest battles" />
      </div>
    </Page>
  );
}
