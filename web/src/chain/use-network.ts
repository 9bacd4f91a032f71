import { useMemo, useState } from "preact/hooks";
import { connect, type Connection, type Deployment, deploymentFormat, readFormat, toJson } from "../../../src/sdk";
import { fetchBeside } from "../lib/files";
import { recall, remember } from "../lib/storage";
import { useLatest } from "../lib/use-latest";
import { useTask } from "../lib/use-task";

/** Which deployment the page shows, and through which RPC. */
export interface Network {
  deployment?: Deployment;
  /** The visitor loaded the record, in place of the one beside the page. */
  isOwnRecord: boolean;
  rpcUrl?: string;
  /** It only reads. */
  connection?: Connection;
  connecting: boolean;
  problem?: string;
  retry(): void;
  /** Undefined goes back to the record beside the page. */
  chooseRecord(record: Deployment | undefined): void;
  /** Fails, and changes nothing, unless the RPC answers for the deployment's chain before another is chosen. */
  chooseRpc(url: string): Promise<void>;
}

const RECORD_KEY = `record${location.pathname}`;
const rpcKey = ({ chainId, entropy }: Deployment) => `rpc/${chainId}/${entropy.address}`;

export function useNetwork(): Network {
  const [ownRecord, setOwnRecord] = useState(() => recall(RECORD_KEY));
  const [rpcChoices, setRpcChoices] = useState(0);
  const begin = useLatest();

  const record = useTask(
    async () =>
      ownRecord ? readFormat(deploymentFormat, ownRecord) : fetchBeside(deploymentFormat, "deployment.json"),
    [ownRecord],
  );
  const deployment = record.value;
  const rpcUrl = useMemo(
    () => deployment && (recall(rpcKey(deployment)) ?? deployment.publicRpc),
    [deployment, rpcChoices],
  );
  const link = useTask(
    async () => (deployment && rpcUrl ? connect({ deployment, rpc: rpcUrl }) : undefined),
    [deployment, rpcUrl],
    { revision: rpcChoices },
  );

  return {
    deployment,
    isOwnRecord: ownRecord !== undefined,
    rpcUrl,
    connection: link.value,
    connecting: record.running || link.running,
    problem: record.problem ? `The deployment record cannot be used. ${record.problem}` : link.problem,
    retry: record.problem ? record.retry : link.retry,
    chooseRecord(chosen) {
      const text = chosen && toJson(chosen, 0);
      remember(RECORD_KEY, text);
      setOwnRecord(text);
    },
    async chooseRpc(url) {
      if (!deployment) return;
      const isLatest = begin();
      await connect({ deployment, rpc: url });
      if (!isLatest()) throw new Error("another RPC has been chosen since");
      remember(rpcKey(deployment), url === deployment.publicRpc ? undefined : url);
      setRpcChoices((count) => count + 1);
    },
  };
}
