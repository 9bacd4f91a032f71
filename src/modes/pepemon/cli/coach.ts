import { type Cli, flag, SENDS } from "../../../core/cli/command";
import type { Context } from "../../../core/cli/context";
import { table } from "../../../core/cli/layout";
import { InputError } from "../../../core/engine";
import { addressSchema } from "../../../core/formats";
import { coachDeck, type Coaching, deckListOf, illegalCards, solveMetagame } from "../engine";
import { readPepemonCardsOf } from "../sdk";
import { ON_CHAIN_FORMS, requireOneSource, setOption } from "./deck-sources";
import { FORMAT_HELP } from "./formats";
import { threadsOption, withThreads } from "./lab-threads";
import { loadLesson } from "./lesson";
import { seedOption } from "./options";
import { interval, percent } from "./rates";
import { z } from "zod";

const points = (gain: number) => `+${(100 * gain).toFixed(1)}`;

async function readOwned(holder: string | undefined, context: Context): Promise<Record<string, number>> {
  const copies = new Map<string, number>();
  const cards = await readPepemonCardsOf(await context.connect(), await context.addressOr(holder));
  for (const { design } of cards) copies.set(design.name, (copies.get(design.name) ?? 0) + 1);
  return Object.fromEntries(copies);
}

function reportLines({ matchups, swaps, ...overall }: Coaching, fieldName: string): string[] {
  return [
    `The deck wins ${percent(overall.winRate)} against the field of ${fieldName} (95% interval: ${interval(overall)}).`,
    "",
    ...table(
      ["Foe", "Kind", "Share", "You win", "95% interval"],
      matchups.map((foe) => [foe.deck.pepemon, foe.kind, percent(foe.share), percent(foe.winRate), interval(foe)]),
    ),
    "",
    ...(swaps.length === 0
      ? ["No swap of one card gains clearly."]
      : [
          ...table(
            ["Take out one", "Put in one", "Points gained", "95% interval"],
            swaps.map(({ out, in: added, gain }) => [
              out,
              added,
              points(gain.value),
              `${points(gain.low)} to ${points(gain.high)}`,
            ]),
          ),
          "Each swap is measured alone. Make one, and ask again.",
        ]),
  ];
}

export function registerCoachCommand(cli: Cli): void {
  cli.command("deck coach", {
    summary: "Measure a deck against the best decks, and suggest the swaps that gain most",
    args: { deck: z.string().describe(`a deck file, a starter deck's name, ${ON_CHAIN_FORMS}`) },
    options: {
      format: z
        .string()
        .optional()
        .describe(`whose field and limits: ${FORMAT_HELP} (default: format 1 if the deck is legal there, else Open)`),
      set: setOption.describe("a card set file instead, which is solved first"),
      onChain: flag(
        "use the deployment's cards and formats, as for a deck on chain; cards of its own are solved first",
      ),
      owned: flag("suggest only cards that your account holds"),
      holder: addressSchema.optional().describe("suggest only cards that this account holds"),
      seed: seedOption,
      threads: threadsOption,
    },
    uses: SENDS,
    async run({ owned: onlyOwned, holder, seed, threads, ...choice }, context) {
      requireOneSource(choice);
      const isHeld = onlyOwned || holder !== undefined;
      // Cards that an account holds have the chain's stats, whatever they are named.
      const {
        deck,
        fieldName,
        cardSet,
        field: known,
      } = await loadLesson({ ...choice, onChain: choice.onChain || isHeld }, context);
      const illegal = illegalCards(deck, cardSet);
      if (illegal.length > 0) throw new InputError(`this deck is not legal in ${fieldName}: ${illegal.join("; ")}`);
      const owned = isHeld ? await readOwned(holder, context) : undefined;

      const coaching = await withThreads(threads, async (runner) => {
        const options = { seed, runner, onProgress: context.progress };
        const field = known ?? (await solveMetagame(cardSet, options)).field;
        return coachDeck(deckListOf(deck), cardSet.designs, field, { ...options, owned });
      });
      return { json: { field: fieldName, ...coaching }, lines: reportLines(coaching, fieldName) };
    },
  });
}
