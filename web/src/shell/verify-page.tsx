import { useState } from "preact/hooks";
import { useSession } from "../chain/session";
import { navigate } from "../lib/route";
import { typedNumber } from "../lib/typed";
import { useAttempt } from "../lib/use-attempt";
import type { Game, ProofViews } from "../mode";
import { MODES } from "../registry";
import { FileButton, Form, SelectField, TextField } from "../ui/forms";
import { Page, Panel } from "../ui/layout";
import { codeOnDemand, WithCode } from "../ui/lazy";
import { Problem } from "../ui/status";
import { checkProofFiles } from "./chosen-proofs";
import { ChosenProofs } from "./proof-files";

type ModeProofs = { game: Game; proofs?: ProofViews };

const useProofViews = codeOnDemand((): Promise<ModeProofs[]> =>
  Promise.all(MODES.map(async ({ game, loadProofs }) => ({ game, ...(await loadProofs?.()) }))),
);
const viewsOf = (modes: ModeProofs[]): ProofViews => Object.assign({}, ...modes.map(({ proofs }) => proofs));

export function VerifyPage() {
  const { deployment } = useSession().network;
  // A file may be of any deployment, but the chain has only this one's games.
  const deployed = (modes: ModeProofs[]) => viewsOf(modes.filter(({ game }) => !deployment || deployment[game.id]));
  return (
    <WithCode code={useProofViews()}>
      {(modes) => <Verifier views={viewsOf(modes)} onChain={deployed(modes)} />}
    </WithCode>
  );
}

function Verifier({ views, onChain }: { views: ProofViews; onChain: ProofViews }) {
  const kinds = Object.values(onChain).flatMap(({ numbered }): [string, string][] =>
    numbered ? [[numbered.route, numbered.label]] : [],
  );
  const [chosen, setKind] = useState("");
  const [kind] = kinds.find(([route]) => route === chosen) ?? kinds[0];
  const [number, setNumber] = useState("");
  const { attempt, problem } = useAttempt();
  return (
    <Page
      title="Check it yourself"
      lead="Your browser replays a game from its random seed, with its own copy of the rules, and compares the outcome with the recorded result."
    >
      <ChosenProofs views={views} />
      <div class="columns">
        <Panel title="From proof files">
          <div class="empty">
            <p>Drop proof files anywhere on this page. They are checked offline, and never leave your browser.</p>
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
      {Object.values(onChain).map(({ ChainCheck }) => ChainCheck && <ChainCheck />)}
    </Page>
  );
}
