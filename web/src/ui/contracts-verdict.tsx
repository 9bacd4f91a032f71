import type { ModeName } from "../../../src/core/formats";
import { useSession } from "../chain/session";
import { useRead } from "../chain/use-read";
import { deploymentCheckOf, trustedDeployment } from "../chain/verified";
import { listOf } from "../lib/format";
import { Branded } from "./branded";
import { Icon } from "./icon";
import { Problem } from "./status";

function Alarm({ problems }: { problems: string[] }) {
  const deployment = useSession().network.link?.connection.deployment;
  const isTrusted = trustedDeployment.use() === deployment;
  return (
    <Problem text={`Do not pay: this deployment is not as published. ${problems.join(" ")}`}>
      <label>
        <input
          type="checkbox"
          checked={isTrusted}
          onChange={() => trustedDeployment.set(isTrusted ? undefined : deployment)}
        />{" "}
        I trust the operator. Let me pay anyway
      </label>
    </Problem>
  );
}

/** Stands beside each button that pays: whether the contracts behind it are as published. */
export function ContractsVerdict({ mode }: { mode: ModeName }) {
  const { value: check, problem, retry } = useRead(deploymentCheckOf(mode));
  const releases = [...new Set(check?.code.contracts.flatMap(({ release }) => release ?? []))];
  return (
    <div class="contracts-verdict" aria-busy={!check && !problem}>
      {check?.status === "mismatch" ? (
        <Alarm problems={check.problems} />
      ) : check ? (
        <p class="note">
          <Icon name="shield" /> Contracts checked: Fairdeck {listOf(releases)}.{" "}
          <Branded text={check.notes.join(" ")} />
        </p>
      ) : problem ? (
        <Problem text={`The contracts could not be checked. ${problem}`}>
          <button type="button" onClick={retry}>
            Check again
          </button>
        </Problem>
      ) : (
        <p class="note">Checking the contracts…</p>
      )}
    </div>
  );
}

/** The verdict in a few words, for each button of a list that has the whole verdict above it. */
export function ContractsMark({ mode }: { mode: ModeName }) {
  const status = useRead(deploymentCheckOf(mode)).value?.status;
  const isMatch = status === "match";
  return (
    <span class={`contracts-mark note ${status === "mismatch" ? "bad" : ""}`}>
      <Icon name={isMatch ? "shield" : status ? "warning" : "question"} />{" "}
      {isMatch ? "Contracts checked" : status ? "Do not pay: see above" : "Not checked yet"}
    </span>
  );
}
