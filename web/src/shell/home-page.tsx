import { useSession } from "../chain/session";
import type { Game } from "../mode";
import { GAMES, MODES } from "../registry";
import { useTitle } from "../ui/layout";

export function HomePage() {
  useTitle("Card games on chain");
  const { network } = useSession();
  const actionOf = (game: Game) => MODES.map((mode) => mode.game === game && mode.homeAction?.(network)).find(Boolean);
  return (
    <>
      <header class="hero">
        <h1>Two games. Nothing up anyone's sleeve.</h1>
        <p class="lead">
          The cards, their art and every shuffle live on chain. Your browser plays each game again, and tells you if the
          result is true.
        </p>
      </header>
      <div class="columns">
        {GAMES.map((game) => (
          <game.Portal key={game.id} action={actionOf(game)} />
        ))}
      </div>
    </>
  );
}
