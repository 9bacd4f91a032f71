import { MODE_NAMES, printable } from "../../../src/core/formats";
import { isShown, useGameNames, useSiteTitle } from "../chain/brand";
import { useSession } from "../chain/session";
import type { Network } from "../chain/use-network";
import { shortHex } from "../lib/format";
import { href } from "../lib/route";
import type { Game } from "../mode";
import { GAMES, MODES } from "../registry";
import { Icon } from "../ui/icon";
import { type AccountModes, ForAccount, useAllClaims } from "./account-modes";
import type { ShownScreen } from "./screens";

/** A mode with a section of its own in the record has tabs only where it is deployed. */
function tabsOf(game: Game, network: Network) {
  const isDeployed = (id: string) =>
    MODE_NAMES.every((section) => section !== id || section === game.id || isShown(network, section));
  return MODES.filter((mode) => mode.game === game && isDeployed(mode.id)).flatMap(({ tabs }) => Object.entries(tabs));
}

function ClaimCount(account: AccountModes) {
  const count = useAllClaims(account).claims.length;
  return count === 0 ? null : <span class="count">{count}</span>;
}

export function Masthead({ screen }: { screen: ShownScreen }) {
  const { network, wallets, activities, openDialog } = useSession();
  const [namesOf, title] = [useGameNames(), useSiteTitle()];
  const online = network.link !== undefined && network.problem === undefined;
  const networkName = network.deployment ? printable(network.deployment.network) : "No network";
  return (
    <header class="masthead">
      <div class="bar">
        <a class="brand" href={href()} aria-label={title}>
          <img src="./icon.svg" alt="" />
          <span>{title}</span>
        </a>
        <nav class="games" aria-label="Games">
          {GAMES.filter(({ id }) => isShown(network, id)).map((game) => (
            <a
              key={game.id}
              class="game-name"
              href={href(tabsOf(game, network)[0][0])}
              aria-current={game === screen.game}
            >
              {namesOf(game).name}
            </a>
          ))}
          <a href={href("verify")} aria-current={screen.tab === "verify"}>
            Verify
          </a>
          <a href={href("claims")} aria-current={screen.tab === "claims"}>
            To do <ForAccount View={ClaimCount} />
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
            {activities.some(({ pending }) => pending) ? <span class="spinner" /> : <Icon name="wallet" />}
            {wallets.account ? shortHex(wallets.account.address) : "Connect"}
          </button>
        </div>
      </div>
      {screen.game && (
        <nav class="tabs" aria-label={namesOf(screen.game).name}>
          {tabsOf(screen.game, network).map(([tab, name]) => (
            <a key={tab} href={href(tab)} aria-current={tab === screen.tab && "page"}>
              {name}
            </a>
          ))}
        </nav>
      )}
    </header>
  );
}
