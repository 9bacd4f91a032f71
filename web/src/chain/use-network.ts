import { useQuery } from "@tanstack/preact-query";
import { useRef, useState } from "preact/hooks";
import { type Deployment, deploymentFormat, printable, readFormat, toJson } from "../../../src/core/formats";
import { connectUnchecked, readHeader } from "../../../src/core/sdk";
import { chainInfoOf } from "../../../src/earlier/chain-info";
import { fetchSiteFile } from "../lib/files";
import { sentenceOf } from "../lib/format";
import { browserStorage } from "../lib/storage";
import { useLatest } from "../lib/use-latest";
import { useTask } from "../lib/use-task";
import { ChainLink, isRateLimit, POLL_MS } from "./link";

/** Which deployment the page shows, and through which RPC. */
export interface Network {
  deployment?: Deployment;
  /** The visitor loaded the record, in place of the one beside the page. */
  isOwnRecord: boolean;
  /** One URL, or several with spaces between them. */
  rpcUrl?: string;
  link?: ChainLink;
  /** True only until the first attempt ends. */
  connecting: boolean;
  /** Why there is no link, or why it has lost the chain. */
  problem?: string;
  retry(): void;
  /** Undefined goes back to the record beside the page. */
  chooseRecord(record: Deployment | undefined): void;
  /** Fails, and changes nothing, unless the RPC answers for the deployment's chain before another is chosen. */
  chooseRpc(url: string): Promise<void>;
}

const RECORD_KEY = `record${location.pathname}`;
const POLL_TRIES = 2;
const RETURN_PAUSE_MS = 5000;

/** Tells deployments apart in the browser's storage. */
export const storageKeyOf = ({ chainId, entropy }: Deployment) => `${chainId}/${entropy.address}`;
const rpcKey = (deployment: Deployment) => `rpc/${storageKeyOf(deployment)}`;

export const rpcOfRecord = ({ publicRpc, chain }: Deployment) => publicRpc ?? chain?.rpc;
export const chainNameOf = (deployment: Deployment) => printable(chainInfoOf(deployment).name);
export const splitUrls = (text: string) => text.trim().split(/,?\s+/);

async function openLink(record: Deployment, rpcUrl: string): Promise<ChainLink> {
  // The SDK caches its contract check by record object. A copy makes it check again through the new RPC.
  const deployment = { ...record };
  const rpc = splitUrls(rpcUrl);
  const poller = await connectUnchecked({ deployment, rpc, tries: POLL_TRIES });
  const [connection, header] = await Promise.all([connectUnchecked({ deployment, rpc }), readHeader(poller, "latest")]);
  return new ChainLink(connection, poller, header);
}

export function headQuery(link: ChainLink | undefined) {
  return {
    queryKey: ["head", link?.id],
    queryFn: () => (link as ChainLink).poll(),
    initialData: link?.head,
    enabled: link !== undefined,
  };
}

/** A query with no value forgets its error while it is tried again, and the explanation would flicker. */
function useLink(deployment: Deployment | undefined, rpcUrl: string | undefined) {
  const { data, error, errorUpdateCount, isLoading, refetch } = useQuery({
    queryKey: ["link", deployment, rpcUrl],
    queryFn: () => openLink(deployment as Deployment, rpcUrl as string),
    enabled: deployment !== undefined && rpcUrl !== undefined,
    gcTime: 0,
    refetchInterval: ({ state }) => !state.data && (isRateLimit(state.error) ? 2 : 1) * POLL_MS,
  });
  const lastError = useRef(error);
  lastError.current = data || errorUpdateCount === 0 ? null : (error ?? lastError.current);
  return { link: data, error: lastError.current, isFirstTry: isLoading && errorUpdateCount === 0, refetch };
}

export function useNetwork(): Network {
  const [ownRecord, setOwnRecord] = useState(() => browserStorage.get(RECORD_KEY));
  const [chosenRpcs, setChosenRpcs] = useState<Record<string, string | undefined>>({});
  const begin = useLatest();

  const record = useTask(["record", ownRecord], async () =>
    ownRecord
      ? readFormat(deploymentFormat, ownRecord)
      : ((await fetchSiteFile(deploymentFormat, "deployment.json")) ?? null),
  );
  const deployment = record.value ?? undefined;
  // Read from storage only once, so that choosing an RPC in another tab does not reload this one.
  const rpcUrl =
    deployment &&
    (chosenRpcs[rpcKey(deployment)] ??= browserStorage.get(rpcKey(deployment)) ?? rpcOfRecord(deployment));
  const { link, error, isFirstTry, refetch } = useLink(deployment, rpcUrl);
  const head = useQuery({
    ...headQuery(link),
    refetchInterval: () => link?.pollMs,
    refetchOnWindowFocus: ({ state }) =>
      !link?.isSlowed && Date.now() - state.dataUpdatedAt > RETURN_PAUSE_MS && "always",
    notifyOnChangeProps: ["data", "error"],
  });

  const failure = error ?? head.error;
  return {
    deployment,
    isOwnRecord: ownRecord !== undefined,
    rpcUrl,
    link,
    connecting: record.running || isFirstTry,
    problem: record.problem
      ? `The deployment record cannot be used. ${record.problem}`
      : failure
        ? sentenceOf(failure)
        : undefined,
    retry: record.problem ? record.retry : () => void (link ? head.refetch() : refetch()),
    chooseRecord(chosen) {
      const text = chosen && toJson(chosen, 0);
      browserStorage.set(RECORD_KEY, text);
      setOwnRecord(text);
    },
    async chooseRpc(url) {
      if (!deployment) return;
      const isLatest = begin();
      await connectUnchecked({ deployment, rpc: splitUrls(url), tries: POLL_TRIES });
      if (!isLatest()) throw new Error("another RPC has been chosen since");
      browserStorage.set(rpcKey(deployment), url === rpcOfRecord(deployment) ? undefined : url);
      setChosenRpcs({ [rpcKey(deployment)]: url });
      if (url === rpcUrl) void (link ? head.refetch() : refetch());
    },
  };
}
