import { z } from "zod";
import { blockHashFormats } from "./block-hash";
import { drandFormats } from "./drand";

export * from "./evmnet";

/** Each source of chance's settings, and its evidence of a seed. */
const SOURCES = [blockHashFormats, drandFormats];

type Source = (typeof SOURCES)[number];
const each = <Part extends keyof Source>(part: Part) => SOURCES.map((source) => source[part]) as [Source[Part]];

export const chanceKindSchema = z.enum(SOURCES.map(({ settings }) => settings.shape.kind.value));
/** Names a source of chance. */
export type ChanceKind = z.infer<typeof chanceKindSchema>;

export const chanceSettingsSchema = z.discriminatedUnion("kind", each("settings"));
export type ChanceSettings = z.infer<typeof chanceSettingsSchema>;

export const seedEvidenceSchema = z.discriminatedUnion("source", each("evidence"));
/** Evidence of where a seed came from, which can be checked without any contract. */
export type SeedEvidence = z.infer<typeof seedEvidenceSchema>;
