import { z } from "zod";
import { InputError } from "../../engine";
import { type ModeName, onlyGame } from "../../formats";
import { loadSettings } from "../../ops/load-settings";
import { SHIPPED_NETWORKS, shippedSettings } from "../../ops/networks";

export const settingsArgument = z.string().describe(`a settings file, or one of ${SHIPPED_NETWORKS.join(", ")}`);

export const NO_FILES = { allowlists: [], allowlistFiles: [], imageFiles: [] };

/** Reads the settings, keeps only `game` if one is given, and returns the files that the remaining settings name. */
export async function readSettings(name: string, game?: ModeName, owner?: string) {
  const shipped = SHIPPED_NETWORKS.find((network) => network === name);
  const { settings, imageFiles, ...lists } = shipped
    ? { settings: shippedSettings(shipped), ...NO_FILES }
    : await loadSettings(name);
  if (game !== undefined && settings[game] === undefined)
    throw new InputError(`--game is ${game}, which ${name} has no settings for`);
  const chosen = onlyGame({ ...settings, owner: owner ?? settings.owner }, game);
  const text = JSON.stringify(chosen);
  return {
    settings: chosen,
    ...(chosen.demmortal ? lists : NO_FILES),
    imageFiles: imageFiles.filter(({ url }) => text.includes(JSON.stringify(url))),
  };
}
