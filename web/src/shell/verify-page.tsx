import { useState } from "preact/hooks";
import { navigate } from "../lib/route";
import { typedNumber } from "../lib/typed";
import { useAttempt } from "../lib/use-attempt";
import type { ProofViews } from "../mode";
import { MODES } from "../registry";
import { FileButton, Form, SelectField, TextField } from "../ui/forms";
import { Page, Panel } from "../ui/layout";
import { codeOnDemand, WithCode } from "../ui/lazy";
import { Problem } from "../ui/status";
import { checkProofFiles } from "./chosen-proofs";
import { ChosenProofs } from "./proof-files";

const useProofViews = codeOnDemand(async (): Promise<ProofViews> => {
  const loaded = await Promise.all(MODES.map(({ loadProofs }) => loadProofs?.()));
  return Object.assign({}, ...loaded.map((module) => module?.proofs));
});

export function VerifyPage() {
  return <WithCode code={useProofViews()}>{(views) => <Verifier views={views} />}</WithCode>;
}

function Verifier({ views }: { views: ProofViews }) {
  const kinds = Object.values(views).flatMap(({ numbered }): [string, string][] =>
    numbered ? [[numbered.route, numbered.label]] : [],
  );
  const [kind, setKind] = useState(kinds[0][0]);
  const [number, setNumber] = useState("");
  const { attempt, problem } = useAttempt();
  return (
    <Page
      title="Check it yourself"
      lead="Your browser plays a game again from its seed, with an engine of its own, and compares the result with the record."
    >
      <ChosenProofs views={views} />
      <div class="columns">
        <Panel title="From proof files">
          <div class="empty">
            <p>Drop proofs anywhere on this page. They need no network, and they never leave your browser.</p>
            <FileButton label="Choose proof files" multiple onFiles={checkProofFiles} />
          </div>
        </Panel>
        <Panel title="From the chain">
          <Form onSubmit={() => attempt(() => navigate(kind, typedNumber(number, "the number")))}>
            <SelectField label="Game" value={kind} onChange={setKind} options={kinds} />
            <TextField label="Number" inputMode="numeric" value={number} onChange={setNumber} />
            <button class="primary">Check</button>
          </Form>
          <Problem text={problem} />
        </Panel>
      </div>
      {Object.values(views).map(({ ChainCheck }) => ChainCheck && <ChainCheck />)}
    </Page>
  );
}
