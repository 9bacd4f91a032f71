import { useEffect, useRef, useState } from "preact/hooks";
import { type FileVerdict, printable, proofFormat, verifyFile } from "../../../src/sdk";
import { useSession } from "../chain/session";
import { DrawReplay } from "../demmortal/draw-replay";
import { WhereWasMyCard } from "../demmortal/where-was-my-card";
import { readFile } from "../lib/files";
import { navigate } from "../lib/route";
import { typedNumber } from "../lib/typed";
import { useAttempt } from "../lib/use-attempt";
import { type TaskTools, useTask } from "../lib/use-task";
import { CheckedBattle } from "../pepemon/arena/checked-battle";
import { FileButton, Form, SelectField, TextField } from "../ui/forms";
import { Page, Panel } from "../ui/layout";
import { Problem } from "../ui/status";
import { checkSeason, type SeasonOnChain } from "../demmortal/check-season";
import { checkProofFile, useProofFile } from "../app/file-drop";
import { Checking } from "./verdict";

function ProofReplay({ verdict }: { verdict: FileVerdict }) {
  if (verdict.kind === "battle") return <CheckedBattle verdict={verdict} />;
  if (verdict.kind !== "draw") return null;
  const { replay } = verdict;
  return (
    <>
      <DrawReplay walk={replay.walk} fromFile />
      <WhereWasMyCard replay={replay} />
    </>
  );
}

/** A single game is quick, and needs no worker, whose script could not be fetched once the visitor has gone offline. */
async function checkFile(file: File, tools: TaskTools): Promise<FileVerdict> {
  const proof = await readFile(proofFormat, file);
  return proof.kind === "season" ? checkSeason({ proof }, tools) : verifyFile(proof);
}

function ProofCheck({ file }: { file: File }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.scrollIntoView({ block: "nearest" }), [file]);
  const task = useTask((tools) => checkFile(file, tools), [file]);
  return (
    <>
      <h2 ref={heading} class="user-text">
        {printable(file.name)}
      </h2>
      <Checking task={task} />
      {task.value && <ProofReplay key={task.value.proof} verdict={task.value} />}
    </>
  );
}

function SeasonCheck({ deployment, rpcUrl }: SeasonOnChain) {
  return <Checking task={useTask((tools) => checkSeason({ deployment, rpcUrl }, tools), [deployment, rpcUrl])} />;
}

const KINDS: [string, string][] = [
  ["draws", "Draw"],
  ["battles", "Battle"],
  ["packs", "Pack"],
];

export function VerifyPage() {
  const file = useProofFile();
  const { connection, rpcUrl } = useSession().network;
  const season = connection?.deployment.demmortal && rpcUrl ? { deployment: connection.deployment, rpcUrl } : undefined;
  const [kind, setKind] = useState(KINDS[0][0]);
  const [number, setNumber] = useState("");
  const [seasonChecks, setSeasonChecks] = useState(0);
  const { attempt, problem } = useAttempt();
  return (
    <Page
      title="Check it yourself"
      lead="Your browser plays a game again from its seed, with an engine of its own, and compares the result with the record."
    >
      {file && <ProofCheck file={file} />}
      <div class="columns">
        <Panel title="From a proof file">
          <div class="empty">
            <p>Drop a proof anywhere on this page. It needs no network, and it never leaves your browser.</p>
            <FileButton label="Choose a proof file" onFile={checkProofFile} />
          </div>
        </Panel>
        <Panel title="From the chain">
          <Form onSubmit={() => attempt(() => navigate(kind, typedNumber(number, "the number")))}>
            <SelectField label="Game" value={kind} onChange={setKind} options={KINDS} />
            <TextField label="Number" inputMode="numeric" value={number} onChange={setNumber} />
            <button class="primary">Check</button>
          </Form>
          <Problem text={problem} />
          {season && <p class="note">Or replay the reveal and every draw, and compare every card and every prize.</p>}
          {season && <button onClick={() => setSeasonChecks(seasonChecks + 1)}>Check the whole season</button>}
        </Panel>
      </div>
      {season && seasonChecks > 0 && <SeasonCheck key={seasonChecks} {...season} />}
    </Page>
  );
}
