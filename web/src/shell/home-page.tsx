import { isShown, useOwnSite } from "../chain/brand";
import { useSession } from "../chain/session";
import { GAMES, MODES } from "../registry";
import { useTitle } from "../ui/layout";
import { Waiting } from "../ui/status";

export function HomePage() {
  useTitle("Card games on chain");
  const { network, wallets } = useSession();
  const [{ title }, games] = [useOwnSite(), GAMES.filter(({ id }) => isShown(network, id))];
  // The record is on its way, and says which games there are.
  if (games.length === 0) return <Waiting step="Loading" />;
  return (
    <>
      <header class={`hero ${wallets.account ? "brief-hero" : ""}`}>
        <h1 class="user-text">
          {title ?? `${games.length === 1 ? games[0].title : "Two games"}. Nothing up anyone's sleeve.`}
        </h1>
        <p class="lead">
          The cards and every shuffle live on chain. Your browser replays each game and checks the result.
        </p>
      </header>
      {MODES.map((mode) => mode.firstSteps?.(network)).find(Boolean)}
      <div class="columns">
        {games.map((game) => (
          <game.Portal key={game.id} />
        ))}
      </div>
    </>
  );
}
