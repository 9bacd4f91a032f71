import type { Deployment } from "./deployment";
import { gamesIn } from "./modes";

/** The operator's own title and description for the web page, as far as the record has them. */
export function siteOf(deployment: Deployment): { title?: string; description?: string } {
  const { title, names, brands } = deployment;
  const games = gamesIn(deployment);
  return {
    title: title ?? games.map((game) => names?.[game]).find(Boolean),
    description: games.length === 1 ? brands?.[games[0]]?.description : undefined,
  };
}
