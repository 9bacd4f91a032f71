import { useRead } from "../../chain/use-read";
import { countOf } from "../../lib/format";
import { allOf } from "../../lib/use-task";
import { ClaimButton } from "../../ui/claims";
import { Panel } from "../../ui/layout";
import { UserText } from "../../ui/names";
import { Batched } from "../../ui/pager";
import { SendCards } from "../../ui/send-cards";
import { Slot } from "../../ui/slot";
import { Loaded } from "../../ui/status";
import { PieceFace } from "./card";
import { pieceClaim } from "./claims";
import { DROPS, duePiecesOf, piecesOf } from "./reads";

export function CraftDrops({ address, hasSmith }: { address: string; hasSmith: boolean }) {
  const task = allOf([useRead(DROPS), useRead(duePiecesOf(address))], (drops, due) =>
    drops.toReversed().map((drop) => ({ ...drop, due: due.find((found) => found.drop.id === drop.id) })),
  );
  const nothingDue = hasSmith ? "Each of your Smiths has had its piece." : "You hold no Smith.";
  return (
    <Panel title="Craft drops" icon="gem">
      <Loaded task={task}>
        {(drops) =>
          drops.length === 0 ? (
            <p class="note">No drop is open yet. Each Smith gets one piece of every drop.</p>
          ) : (
            <Batched name="drops" items={drops} size={3}>
              {(shown) => (
                <ul class="lines">
                  {shown.map(({ id, name, delivered, due }) => (
                    <li key={id}>
                      <div>
                        <h3>
                          <UserText text={name} />
                        </h3>
                        <p class="note">
                          {countOf(delivered, "piece")} claimed so far. {!due && nothingDue}
                        </p>
                      </div>
                      {due && <ClaimButton claim={pieceClaim(due)} />}
                    </li>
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

/** The pieces that the account holds, whoever's Smith earned them. */
export function CraftPieces({ address }: { address: string }) {
  const task = useRead(piecesOf(address));
  if (!task.value?.length && !task.problem) return null;
  return (
    <Panel
      title="Your craft pieces"
      aside={task.value && <span class="note">{countOf(task.value.length, "piece")}</span>}
    >
      <Loaded task={task}>
        {(pieces) => (
          <Batched name="pieces" items={pieces.toReversed()} size={12}>
            {(shown) => (
              <ul class="cards">
                {shown.map((piece) => (
                  <li key={piece.id}>
                    <PieceFace {...piece} />
                    <span>
                      <UserText text={piece.dropName} /> · Smith #{piece.cardId}
                    </span>
                    <Slot name="card" given={{ collection: "pieces", id: piece.id, holder: address }} />
                    <SendCards collection="pieces" name={`piece #${piece.id}`} cardIds={[piece.id]} />
                  </li>
                ))}
              </ul>
            )}
          </Batched>
        )}
      </Loaded>
    </Panel>
  );
}
