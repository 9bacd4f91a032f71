// What the page takes from its operator's record: titles, wording and colours.
import { useLayoutEffect } from "preact/hooks";
import { gamesIn, type ModeName, printable, siteOf } from "../../../src/core/formats";
import type { Game } from "../mode";
import { useSession } from "./session";
import type { Network } from "./use-network";

/** Gives a game's short and full names: its operator's, or else its own. */
export function useGameNames(): (game: Game) => Pick<Game, "name" | "title"> {
  const names = useSession().network.deployment?.names;
  return (game) => {
    const own = names?.[game.id];
    return own === undefined ? game : { name: printable(own), title: printable(own) };
  };
}

/** The operator's title and description, if there are any. */
export function useOwnSite(): ReturnType<typeof siteOf> {
  const { deployment } = useSession().network;
  return deployment ? siteOf(deployment) : {};
}

export const useSiteTitle = () => useOwnSite().title ?? "Fairdeck";

export const useBrand = (game: ModeName) => useSession().network.deployment?.brands?.[game];

/** What one creature is called, and several. */
export const useCreature = () => useBrand("pepemon")?.creature ?? { one: "Pepemon", many: "Pepemon" };

/** Whether to show a game or a mode. With no record the page shows all, since practice and proof files need none. */
export function isShown({ deployment, connecting }: Network, section: ModeName): boolean {
  return deployment ? deployment[section] !== undefined : !connecting;
}

/**
 * Tints the screens of a game with its colours, and the shared screens with the first game's. The style sheet keeps
 * them legible.
 */
export function useBrandColours({ deployment }: Network, game: Game | undefined): void {
  const games = game ? [game.id] : deployment ? gamesIn(deployment) : [];
  const colours = games.map((id) => deployment?.brands?.[id]?.colours).find(Boolean);
  useLayoutEffect(() => {
    const root = document.documentElement;
    root.classList.toggle("branded", colours !== undefined);
    for (const part of ["frame", "ground"] as const) root.style.setProperty(`--${part}`, colours?.[part] ?? null);
  }, [colours]);
}
