import { useSession } from "../chain/session";
import { GAMES, MODES } from "../registry";
import { useTitle } from "../ui/layout";

export function HomePage() {
  useTitle("Card games on chain");
  const { network, wallets } = useSession();
  return (
    <>
      <header class={`hero ${wallets.account ? "brief-hero" : ""}`}>
        <h1>Two games. Nothing up anyone's sleeve.</h1>
        <p class="lead">
          The cards, their art and every shuffle live on chain. Your browser plays each game again, and tells you if the
          result is true.
        </p>
      </header>
      {MODES.map((mode) => mode.firstSteps?.(network)).find(Boolean)}
      <div class="columns">
        {GAMES.map((game) => (
          <game.Portal key={game.id} />
        ))}
      </div>
    </>
  );
}
