import type { Connection } from "../../../../src/core/sdk";
import {
  openPacks,
  type PackRecord,
  type PackVerification,
  readPack,
  verifyPack,
} from "../../../../src/modes/shop/sdk";
import { useRead } from "../../chain/use-read";
import { capitalised } from "../../lib/format";
import { href } from "../../lib/route";
import { CopyLink } from "../../ui/copy-link";
import { Page } from "../../ui/layout";
import { Address } from "../../ui/names";
import { SeedWait } from "../../ui/seed-wait";
import { SendButton } from "../../ui/send-button";
import { Loaded } from "../../ui/status";
import { Checked } from "../../ui/verdict";
import { PepemonFace } from "../pepemon/card";
import { CardLegality } from "../pepemon/legality";
import { useCatalogue } from "../pepemon/use-catalogue";
import { PackDeadline } from "./pack-deadline";
import { PackWrapper } from "./pack-wrapper";

function SealedPack({ id, ticket, formatId }: PackRecord) {
  async function open(chain: Connection) {
    const [{ status }] = (await openPacks(chain, [id])).packs;
    return `Pack ${id} is ${status === "refunded" ? "refunded" : "open"}.`;
  }
  return (
    <div class="panel centred spotlight">
      <PackWrapper shaking />
      <SeedWait game="pepemon" ticket={ticket}>
        {() => (
          <SendButton id={`open pack ${id}`} action={open}>
            Open the pack
          </SendButton>
        )}
      </SeedWait>
      <PackDeadline ticket={ticket} formatId={formatId} />
    </div>
  );
}

/** As with any replay, the cards beside a verdict are the engine's, whatever the RPC said before. */
function asReplayed({ proof: { evidence }, replay }: PackVerification): Pick<PackRecord, "status" | "cards"> {
  const cards = replay.designIds.map((designId, index) => ({ id: evidence.record.firstCardId + index, designId }));
  return { status: evidence.status, cards };
}

function OpenPack(pack: PackRecord) {
  const check = useRead({ key: ["check pack", pack.id], read: (chain) => verifyPack(chain, pack.id) });
  const { status, cards } = check.value ? asReplayed(check.value) : pack;
  return (
    <>
      {status === "refunded" && (
        <p>drand stopped before this pack's seed arrived, so its price and its fee were refunded.</p>
      )}
      {status === "released" && (
        <p>Nobody opened this pack before its seed expired, so it gave only the fixed commons.</p>
      )}
      <Checked task={check}>
        <Loaded task={useCatalogue(cards.map(({ designId }) => designId))}>
          {(catalogue) => (
            <ul class="cards pulled spotlight" aria-label="Cards in the pack">
              {cards.map(({ id: cardId, designId }, index) => (
                <li key={cardId} style={{ "--order": String(index) }}>
                  <PepemonFace design={catalogue[designId - 1]} />
                  {capitalised(catalogue[designId - 1].rarity)} · card {cardId}
                  <CardLegality design={catalogue[designId - 1]} />
                </li>
              ))}
            </ul>
          )}
        </Loaded>
      </Checked>
    </>
  );
}

export function PackPage({ id }: { id: number }) {
  const task = useRead<PackRecord>({
    key: ["pack", id],
    read: (chain) => readPack(chain, id),
    follows: ["pepemon.shop"],
    isFinal: ({ status }) => status !== "sealed",
  });
  const actions = (
    <>
      <a class="button" href={href("shop")}>
        Back to the shop
      </a>
      <CopyLink />
    </>
  );
  return (
    <Page
      title={`Pack ${id}`}
      lead={
        task.value && (
          <>
            Bought by <Address address={task.value.buyer} />
          </>
        )
      }
      actions={actions}
    >
      <Loaded task={task}>
        {(pack) => (pack.status === "sealed" ? <SealedPack {...pack} id={id} /> : <OpenPack {...pack} id={id} />)}
      </Loaded>
    </Page>
  );
}
