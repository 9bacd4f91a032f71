import { printable } from "../../../src/sdk";
import { useSession } from "../chain/session";
import { href } from "../lib/route";
import { shortHex } from "../lib/format";
import { Icon } from "../ui/icon";
import type { Screen } from "./screens";

const GAMES = [
  { realm: "demmortal", name: "Demmortal", tabs: { draws: "Draws", cards: "My cards", odds: "Odds" } },
  {
    realm: "pepemon",
    name: "Pepemon",
    tabs: { practice: "Practice", shop: "Shop", decks: "Decks", arena: "Arena", leaderboard: "Leaderboard" },
  },
] as const;

export function Masthead({ screen, online }: { screen: Screen; online: boolean }) {
  const { network, wallets, openDialog } = useSession();
  const game = GAMES.find(({ realm }) => realm === screen.realm);
  const networkName = network.deployment ? printable(network.deployment.network) : "No network";
  return (
    <header class="masthead">
      <div class="bar">
        <a class="brand" href={href()} aria-label="Fairdeck">
          <img src="./icon.svg" alt="" />
          <span>Fairdeck</span>
        </a>
        <nav class="games" aria-label="Games">
          {GAMES.map(({ realm, name, tabs }) => (
            <a key={realm} href={href(Object.keys(tabs)[0])} aria-current={realm === screen.realm}>
              {name}
            </a>
          ))}
          <a href={href("verify")} aria-current={screen.tab === "verify"}>
            Verify
          </a>
        </nav>
        <div class="row">
          <button
            class="network"
            aria-label={`Network: ${networkName}, ${online ? "online" : "offline"}`}
            onClick={() => openDialog("network")}
          >
            {online ? <span class="online" /> : <Icon name="warning" />}
            <span>{networkName}</span>
          </button>
          <button
            aria-label={wallets.account && `Wallet: ${shortHex(wallets.account.address)}`}
            onClick={() => openDialog("wallet")}
          >
            <Icon name="wallet" />
            {wallets.account ? shortHex(wallets.account.address) : "Connect"}
          </button>
        </div>
      </div>
      {game && (
        <nav class="tabs" aria-label={game.name}>
          {Object.entries(game.tabs).map(([tab, name]) => (
            <a key={tab} href={href(tab)} aria-current={tab === screen.tab && "page"}>
              {name}
            </a>
          ))}
        </nav>
      )}
    </header>
  );
}
