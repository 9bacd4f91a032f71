import { useLayoutEffect, useState } from "preact/hooks";
import { deploymentFormat, listOf, printable, sourcesIn } from "../../../src/core/formats";
import { chanceSource } from "../../../src/core/sdk";
import { useSession } from "../chain/session";
import { rpcOfRecord } from "../chain/use-network";
import { readFile } from "../lib/files";
import { useAttempt } from "../lib/use-attempt";
import { FileButton, Form, TextField } from "../ui/forms";
import { Facts } from "../ui/layout";
import { Problem, Waiting } from "../ui/status";

export function NetworkSettings({ onClose }: { onClose(): void }) {
  const { deployment, rpcUrl, isOwnRecord, chooseRpc, chooseRecord } = useSession().network;
  const [url, setUrl] = useState(rpcUrl ?? "");
  const { attempt, running, problem } = useAttempt();
  // An effect that waited for the paint could wipe what is typed at once.
  useLayoutEffect(() => setUrl(rpcUrl ?? ""), [rpcUrl]);

  const tryRpc = (chosen: string) => attempt(() => chooseRpc(chosen.trim()).then(onClose));
  const loadRecord = ([file]: File[]) => attempt(() => readFile(deploymentFormat, file).then(chooseRecord));
  const publicRpc = deployment && rpcOfRecord(deployment);

  return (
    <>
      {deployment && (
        <>
          <Facts
            facts={{
              Deployment: printable(deployment.network),
              Chain: deployment.chainId,
              "Randomness from": listOf(sourcesIn(deployment).map(({ kind }) => chanceSource(kind).title)),
            }}
          />
          <Form onSubmit={() => tryRpc(url)}>
            <TextField label="RPC URL" inputMode="url" placeholder="https://" value={url} onChange={setUrl} />
            <button class="primary">Use this RPC</button>
          </Form>
          <p class="note">
            The page reads the chain through this RPC. To have a fallback, type several URLs with spaces between them.
            They are stored only in this browser.
          </p>
        </>
      )}
      {running && <Waiting step="Checking" />}
      <Problem text={problem} />
      <div class="row">
        {publicRpc && publicRpc !== rpcUrl && <button onClick={() => tryRpc(publicRpc)}>Use the record's RPC</button>}
        <FileButton label="Load a deployment record" onFiles={loadRecord} />
        {isOwnRecord && <button onClick={() => chooseRecord(undefined)}>Forget my record</button>}
      </div>
      <p class="note">
        A deployment record lists the contracts that you will pay. Load one only if you trust where it came from.
      </p>
    </>
  );
}
