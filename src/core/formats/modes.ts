import type { z } from "zod";
import { SECTIONS } from "../../registry/formats";
import type { RevertMessages } from "./revert-messages";
import type { ContractNames } from "./section";

/** A section of the settings and of the deployment record. */
export type ModeName = keyof typeof SECTIONS;
export const MODE_NAMES = Object.keys(SECTIONS) as ModeName[];
export const PROOF_KINDS = MODE_NAMES.flatMap((name) => [...SECTIONS[name].proofKinds]);
export const contractNamesOf = (name: ModeName): ContractNames => SECTIONS[name].contracts;
export const MODE_REVERTS: RevertMessages = Object.assign({}, ...MODE_NAMES.map((name) => SECTIONS[name].reverts));

/** The game that a mode belongs to: the one that it `dependsOn`, or else itself. */
export function gameOf(name: ModeName): ModeName {
  const { dependsOn }: { dependsOn?: ModeName; proofKinds: unknown } = SECTIONS[name];
  return dependsOn ?? name;
}

/** The games of which a mode needs at least one: its own, and one that it `alsoServes`. */
export function gamesOf(name: ModeName): ModeName[] {
  const { alsoServes }: { alsoServes?: ModeName; proofKinds: unknown } = SECTIONS[name];
  return alsoServes === undefined ? [gameOf(name)] : [gameOf(name), alsoServes];
}

/** The name of the third-party contract, such as Seaport, that has this address on every chain, if a mode uses one. */
export function publishedAt(address: string): string | undefined {
  const sections: { knownByAddress?: Record<string, string>; proofKinds: unknown }[] = Object.values(SECTIONS);
  return sections.flatMap(({ knownByAddress }) => knownByAddress?.[address] ?? [])[0];
}

/** The modes that stand alone. */
export const GAME_NAMES = MODE_NAMES.filter((name) => gameOf(name) === name);

/** One optional field for each mode. */
export function modeFields<Part extends "settings" | "addresses">(part: Part) {
  const fields = Object.fromEntries(MODE_NAMES.map((name) => [name, SECTIONS[name][part].optional()]));
  return fields as { [Name in ModeName]: z.ZodOptional<(typeof SECTIONS)[Name][Part]> };
}

export const hasAMode = (file: Partial<Record<ModeName, unknown>>) => gamesIn(file).length > 0;
export const NEEDS_A_MODE = { error: `must have at least one of ${GAME_NAMES.join(", ")}` };

/** Removes the other games and their modes from the settings. If `game` is undefined, nothing is removed. */
export function onlyGame<Settings extends object>(settings: Settings, game: ModeName | undefined): Settings {
  const others = MODE_NAMES.filter((other) => game !== undefined && !gamesOf(other).includes(game));
  return { ...settings, ...Object.fromEntries(others.map((other) => [other, undefined])) };
}

interface WithSources<Source> extends Partial<Record<ModeName, unknown>> {
  entropy: Source;
  sources?: Partial<Record<ModeName, Source>>;
}

/** The source of chance that settings or a record give a mode. */
export function sourceOf<Source>({ entropy, sources }: WithSources<Source>, mode: ModeName): Source {
  return sources?.[gameOf(mode)] ?? entropy;
}

/** The games that settings or a record have. */
export const gamesIn = (file: Partial<Record<ModeName, unknown>>) => GAME_NAMES.filter((game) => file[game]);

/** The sources of chance that those games use, each once. */
export function sourcesIn<Source>(file: WithSources<Source>): Source[] {
  return [...new Set(gamesIn(file).map((game) => sourceOf(file, game)))];
}
