import { printable } from "../../../src/core/formats";
import type { Game } from "../mode";
import { useSession } from "./session";

/** Gives a game's short and full names: its operator's, or else its own. */
export function useGameNames(): (game: Game) => Pick<Game, "name" | "title"> {
  const names = useSession().network.deployment?.names;
  return (game) => {
    const own = names?.[game.id];
    return own === undefined ? game : { name: printable(own), title: printable(own) };
  };
}
