import type { ModeName } from "../../../src/core/formats";
import { useSession } from "../chain/session";
import { useRead } from "../chain/use-read";
import { deploymentCheckOf, trustedDeployment } from "../chain/verified";
import { listOf } from "../lib/format";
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
  const { value: check, problem } = useRead(deploymentCheckOf(mode));
  const releases = [...new Set(check?.code.contracts.flatMap(({ release }) => release ?? []))];
  return (
    <div class="contracts-verdict">
      {check === undefined ? (
        <p class="note">{problem ? `The contracts could not be checked. ${problem}` : "Checking the contracts…"}</p>
      ) : check.status === "mismatch" ? (
        <Alarm problems={check.problems} />
      ) : (
        <p class="note">
          <Icon name="shield" /> Contracts checked: Fairdeck {listOf(releases)}. {check.notes.join(" ")}
        </p>
      )}
    </div>
  );
}
