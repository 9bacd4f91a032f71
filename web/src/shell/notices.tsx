import { useEffect, useLayoutEffect } from "preact/hooks";
import { z } from "zod";
import type { Deployment } from "../../../src/core/formats";
import { useSession } from "../chain/session";
import { storageKeyOf } from "../chain/use-network";
import { visit } from "../lib/route";
import { useAreSpoilersHidden } from "../lib/spoilers";
import { browserStorage, useStorageChanges } from "../lib/storage";
import type { Notice } from "../mode";
import { ClaimButton } from "../ui/claims";
import type { AccountModes } from "./account-modes";
import { Toast } from "./toast";

const MAX_REMEMBERED = 200;

const readSeen = (key: string) => browserStorage.getJson(key, z.array(z.string()));

/** A mode's notices that have not been dismissed in this browser, each with a function that dismisses it. */
function useUnseen(key: string, notices: Notice[] | undefined) {
  const changed = useStorageChanges();
  function markSeen(ids: string[]) {
    const seen = [...new Set([...ids, ...(readSeen(key) ?? [])])];
    // An id that is still listed must stay, or its notice would come back.
    const kept = seen.filter((id, index) => index < MAX_REMEMBERED || notices?.some((notice) => notice.id === id));
    browserStorage.set(key, JSON.stringify(kept));
    changed();
  }

  const seen = readSeen(key);
  useLayoutEffect(() => {
    if (notices && !seen) markSeen(notices.filter(({ isOver }) => isOver).map(({ id }) => id));
  });
  const unseen = seen && notices ? notices.filter(({ id }) => !seen.includes(id)) : [];
  return unseen.map((notice) => ({ ...notice, dismiss: () => markSeen([notice.id]) }));
}

/** One at a time, so that they never fill a phone's screen. */
export function Notices({ address, modes }: AccountModes) {
  const { network, sender } = useSession();
  const deployment = network.deployment as Deployment;
  const unseen = modes.flatMap(({ id, useNotices }) =>
    useNotices ? useUnseen(`seen/${storageKeyOf(deployment)}/${address}/${id}`, useNotices(address).value) : [],
  );
  const here = `#/${visit.use().route.join("/")}`;
  const areHeld = useAreSpoilersHidden();
  // One claim may pay the prizes of many notices.
  const isAnswered = ({ link, isAnsweredByVisit, claim }: Notice) =>
    (isAnsweredByVisit && link.href === here) || (claim && sender?.isUnderWay(claim.id));
  useEffect(() => unseen.filter(isAnswered).forEach(({ dismiss }) => dismiss()));
  const shown = unseen.filter(
    (notice) => !isAnswered(notice) && !(areHeld && `${notice.link.href}/`.startsWith(`${here}/`)),
  );
  if (shown.length === 0) return null;

  const [{ id, text, link, claim, dismiss }] = shown;
  const more = shown.length > 1 && <span class="note"> ({shown.length - 1} more)</span>;
  const elsewhere = link.href !== here && (
    <a class={`button ${claim ? "" : "primary"}`} href={link.href} onClick={dismiss}>
      {link.label}
    </a>
  );
  return (
    <Toast key={id} look="news" icon="bell" text={[text, more]} closeLabel="Dismiss the notice" onClose={dismiss}>
      {claim ? [<ClaimButton claim={claim} />, elsewhere] : elsewhere}
    </Toast>
  );
}
