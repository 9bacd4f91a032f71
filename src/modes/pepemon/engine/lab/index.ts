import type { FormatName } from "../formats";
import fields from "./fields.json";
import type { FieldDeck } from "./metagame";

export * from "./build";
export * from "./coach";
export type { CoachOptions } from "./deck-lab";
export { evenField, METAGAME_DEFAULTS, solveMetagame } from "./metagame";
export type { CardUse, DeckKind, FieldDeck, Metagame, MetagameOptions, RatedDeck } from "./metagame";
export { type LabOptions, type LabRunner, type LabTask, runLabTask } from "./tasks";

/** The equilibrium of each format that ships, as `solveMetagame` found it. */
export const FIELDS = fields as Record<FormatName, FieldDeck[]>;
