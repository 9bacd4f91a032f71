import { useState } from "preact/hooks";
import { type Allowlist, allowlistsFileOf, allowlistsFormat } from "../../../../src/core/formats";
import {
  type DemmortalEdition,
  mintOutlook,
  readPhaseStandings,
  readSalePhases,
  type SalePhase,
} from "../../../../src/modes/demmortal/sdk";
import { useChainTime, useFastPolling } from "../../chain/clock";
import { useAddress, useSession } from "../../chain/session";
import { useRead } from "../../chain/use-read";
import { fetchSiteFile, readFile } from "../../lib/files";
import { capitalised, countOf, showCost, showDate } from "../../lib/format";
import { useAttempt } from "../../lib/use-attempt";
import { useTask } from "../../lib/use-task";
import { Countdown } from "../../ui/countdown";
import { FileButton } from "../../ui/forms";
import { Loaded, Problem } from "../../ui/status";
import { MintForm } from "./mint-form";

interface PhasesProps {
  edition: DemmortalEdition;
  /** The most that one purchase can get. */
  most: number;
}

function PhaseList({ phases }: { phases: SalePhase[] }) {
  const now = useChainTime() ?? 0;
  return (
    <ul class="lines">
      {phases.map(({ number, start, end, price, maxPerWallet, allowlist }) => (
        <li key={number}>
          <p>
            <b>Phase {number}</b>, for {allowlist ? "an allowlist" : "anyone"}: {showCost(price)} a card, and{" "}
            {countOf(maxPerWallet, "card")} a wallet. {showDate(start)} to {showDate(end)}.
          </p>
          <span class={`pill ${start <= now && now < end ? "good" : ""}`}>
            {now < start ? <Countdown to={start} lead="In " after="Open" /> : now < end ? "Open" : "Over"}
          </span>
        </li>
      ))}
    </ul>
  );
}

function Standing({ edition, most, account, published }: PhasesProps & { account: string; published: Allowlist[] }) {
  const [loaded, setLoaded] = useState<Allowlist[]>([]);
  const loading = useAttempt();
  const allowlists = [...loaded, ...published];
  const task = useRead({
    key: ["phase standings", account, allowlists.map(({ nodes }) => nodes[0])],
    read: (chain) => readPhaseStandings(chain, edition, account, allowlists),
    followsOwn: { account, contracts: ["demmortal.cards"] },
  });
  // A purchase is checked against the newest block, so the offer goes by that block's time too.
  const outlook = mintOutlook(task.value ?? [], useSession().network.link?.head.timestamp ?? 0, showDate);
  useFastPolling(outlook.next?.start ?? Infinity, useChainTime());
  const load = ([file]: File[]) =>
    void loading.attempt(async () => {
      const { buyersListFormat } = await import("../../../../src/core/sdk/allowlist-tree");
      setLoaded(await readFile(buyersListFormat, file));
    });
  return (
    <Loaded task={task}>
      {(standings) => (
        <>
          <p role="status">{capitalised(outlook.text)}.</p>
          {outlook.open && (
            <MintForm price={outlook.open.price} most={Math.min(outlook.open.left, most)} allowlists={allowlists} />
          )}
          {standings.some(({ admitted }) => admitted === null) && (
            <div class="row">
              <FileButton label="Load the operator's allowlists" onFiles={load} />
            </div>
          )}
          <Problem text={loading.problem} />
        </>
      )}
    </Loaded>
  );
}

/** The lists can be megabytes, so they are fetched only for an account, and only if a phase has one. */
function WithAllowlists({ phases, ...props }: PhasesProps & { phases: SalePhase[]; account: string }) {
  const isNeeded = phases.some(({ allowlist }) => allowlist !== null);
  const task = useTask(
    ["allowlists", isNeeded],
    async () => (isNeeded && (await fetchSiteFile(allowlistsFormat, allowlistsFileOf("deployment.json")))?.lists) || [],
    { structuralSharing: false },
  );
  if (task.value === undefined && task.problem) {
    return (
      <>
        <Problem text={task.problem} />
        <Standing {...props} published={[]} />
      </>
    );
  }
  return (
    <Loaded task={task} step="Reading the allowlists">
      {(published) => <Standing {...props} published={published} />}
    </Loaded>
  );
}

/** A sale's phases, and whether and when the visitor may mint. */
export function Phases(props: PhasesProps) {
  const account = useAddress();
  return (
    <Loaded task={useRead({ key: ["sale phases"], read: (chain) => readSalePhases(chain, props.edition) })}>
      {(phases) => (
        <>
          <PhaseList phases={phases} />
          {account ? (
            <WithAllowlists {...props} phases={phases} account={account} />
          ) : (
            <p>Connect an account to see when you may mint.</p>
          )}
        </>
      )}
    </Loaded>
  );
}
