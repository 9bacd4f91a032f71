import { z } from "zod";
import { jsonFormat } from "../../../core/formats/json";
import { MIB } from "../../../core/formats/text";
import {
  ABILITIES,
  type DeckEntry,
  GUILD_NAMES,
  GUILDS,
  MAX_CARD_NUMBER,
  MAX_POWER,
  RULE_SETS,
  type WalkScenario,
} from "../engine";

const entryFields = { id: z.int().min(1), illusion: z.boolean().default(false) };
const cardNumber = z.int().min(1).max(MAX_CARD_NUMBER);

const entrySchema = z
  .discriminatedUnion("guild", [
    z.strictObject({
      ...entryFields,
      guild: z.enum(GUILDS).exclude(["god"]),
      ability: z.enum(ABILITIES),
      power: z.int().min(1).max(MAX_POWER),
      c: cardNumber,
      m: cardNumber,
    }),
    z.strictObject({ ...entryFields, guild: z.literal("god") }),
  ])
  .transform(({ illusion, ...card }): DeckEntry => ({ card, illusion }));

interface Problem {
  path: PropertyKey[];
  message: string;
}

/** The first entry that repeats an id, or that is an illusion but no copy of a Beast Rider. */
function deckProblem(deck: readonly DeckEntry[]): Problem | undefined {
  const cardAt = new Map<number, number>();
  const illusionAt = new Map<number, number>();
  for (const [index, { card, illusion }] of deck.entries()) {
    if (illusion && card.guild !== "beastRider") {
      const message = `is only for a Beast Rider, and card ${card.id} is of the guild ${GUILD_NAMES[card.guild]}`;
      return { path: ["deck", index, "illusion"], message };
    }
    const seen = illusion ? illusionAt : cardAt;
    if (seen.has(card.id)) {
      const repeated = `${illusion ? "the illusion of " : ""}card ${card.id}`;
      return { path: ["deck", index, "id"], message: `repeats ${repeated} from deck[${seen.get(card.id)}]` };
    }
    seen.set(card.id, index);
  }
  for (const [id, index] of illusionAt) {
    const original = cardAt.get(id);
    if (original === undefined) {
      return { path: ["deck", index], message: `is an illusion of card ${id}, which is not in the deck` };
    }
    const traits = new Map(Object.entries(deck[original].card));
    const [field] = Object.entries(deck[index].card).find(([name, value]) => traits.get(name) !== value) ?? [];
    if (field !== undefined) {
      return { path: ["deck", index, field], message: `must be the same as that of its card, deck[${original}]` };
    }
  }
  return undefined;
}

function startProblem({ start, deck }: WalkScenario): Problem | undefined {
  if (start <= deck.length) return undefined;
  return { path: ["start"], message: `must be a place from 1 to ${deck.length}, not ${start}` };
}

const scenarioSchema = z
  .strictObject({
    rules: z.enum(RULE_SETS).default("rulebook"),
    start: z.int().min(1),
    deck: z.array(entrySchema).min(1),
  })
  .transform((scenario, context): WalkScenario => {
    const problem = deckProblem(scenario.deck) ?? startProblem(scenario);
    if (problem) context.addIssue({ code: "custom", ...problem });
    return scenario;
  });

/** A deck that is already shuffled, as `fairdeck lottery walk` reads it. */
export const walkScenarioFormat = jsonFormat("scenario", 32 * MIB, scenarioSchema);
