import { claimCraftDrop, type Connection, type CraftDrop, readCardsDueAPiece, readCraftDrops } from "../../../src/sdk";
import { useReadAfterSending } from "../chain/session";
import { countOf } from "../lib/format";
import { Panel } from "../ui/layout";
import { UserText } from "../ui/names";
import { Batched } from "../ui/pager";
import { SendButton } from "../ui/send-button";
import { Loaded } from "../ui/status";
import { PieceFace } from "./card";

interface Holder {
  address: string;
  smiths: readonly number[];
}

function Drop({ drop: { id, name, delivered }, address, smiths }: Holder & { drop: CraftDrop }) {
  const task = useReadAfterSending((chain) => readCardsDueAPiece(chain, id, address), [id, address], smiths.join());
  async function claim(chain: Connection) {
    const { cardIds } = await claimCraftDrop(chain, id);
    return `You claimed ${countOf(cardIds.length, "piece")}.`;
  }
  return (
    <li class="deck-tile">
      <PieceFace dropId={id} name={name} cardId={smiths.at(0) ?? 0} />
      <div class="stack">
        <h3>
          <UserText text={name} />
        </h3>
        <p class="note">{countOf(delivered, "piece")} forged so far</p>
        <Loaded task={task}>
          {(due) => (
            <div class="row">
              {due.length > 0 && <SendButton action={claim}>Claim {countOf(due.length, "piece")}</SendButton>}
              {due.length === 0 &&
                (smiths.length > 0 ? "Each of your Smiths has had its piece." : "You hold no Smith.")}
            </div>
          )}
        </Loaded>
      </div>
    </li>
  );
}

export function CraftDrops(holder: Holder) {
  const task = useReadAfterSending(readCraftDrops, []);
  return (
    <Panel title="Craft drops" icon="gem">
      <Loaded task={task}>
        {(drops) =>
          drops.length === 0 ? (
            <p class="note">No drop is open yet. Each Smith gets one piece of every drop.</p>
          ) : (
            <Batched items={drops.toReversed()} size={2}>
              {(shown) => (
                <ul class="stack">
                  {shown.map((drop) => (
                    <Drop key={drop.id} drop={drop} {...holder} />
                  ))}
                </ul>
              )}
            </Batched>
          )
        }
      </Loaded>
    </Panel>
  );
}
