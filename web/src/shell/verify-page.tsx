import { useState } from "preact/hooks";
import { navigate } from "../lib/route";
import { typedNumber } from "../lib/typed";
import { useAttempt } from "../lib/use-attempt";
import { MODES } from "../registry";
import { FileButton, Form, SelectField, TextField } from "../ui/forms";
import { Page, Panel } from "../ui/layout";
import { Problem } from "../ui/status";
import { checkProofFiles, ChosenProofs } from "./proof-files";

const VIEWS = MODES.flatMap(({ proofs = {} }) => Object.values(proofs));
const KINDS = VIEWS.flatMap(({ numbered }): [string, string][] => (numbered ? [[numbered.route, numbered.label]] : []));

export function VerifyPage() {
  const [kind, setKind] = useState(KINDS[0][0]);
  const [number, setNumber] = useState("");
  const { attempt, problem } = useAttempt();
  return (
    <Page
      title="Check it yourself"
      lead="Your browser plays a game again from its seed, with an engine of its own, and compares the result with the record."
    >
      <ChosenProofs />
      <div class="columns">
        <Panel title="From proof files">
          <div class="empty">
            <p>Drop proofs anywhere on this page. They need no network, and they never leave your browser.</p>
            <FileButton label="Choose proof files" multiple onFiles={checkProofFiles} />
          </div>
        </Panel>
        <Panel title="From the chain">
          <Form onSubmit={() => attempt(() => navigate(kind, typedNumber(number, "the number")))}>
            <SelectField label="Game" value={kind} onChange={setKind} options={KINDS} />
            <TextField label="Number" inputMode="numeric" value={number} onChange={setNumber} />
            <button class="primary">Check</button>
          </Form>
          <Problem text={problem} />
        </Panel>
      </div>
      {VIEWS.map(({ ChainCheck }) => ChainCheck && <ChainCheck />)}
    </Page>
  );
}
