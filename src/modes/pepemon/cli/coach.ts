import { z } from "zod";
import { type Cli, flag, type Report, SENDS } from "../../../core/cli/command";
import type { Context } from "../../../core/cli/context";
import { listOf, table } from "../../../core/cli/layout";
import { InputError } from "../../../core/engine";
import { addressSchema } from "../../../core/formats";
import {
  coachDeck,
  type Coaching,
  type DeckList,
  deckListOf,
  evenField,
  illegalCards,
  type OwnedCards,
  ownsAnother,
  solveMetagame,
  unownedCards,
} from "../engine";
import { readOwnedCards } from "../sdk";
import { DECK_FORMS, setOption, sourceOptions, usesChain } from "./deck-sources";
import { FORMAT_HELP } from "./formats";
import { threadsOption, withThreads } from "./lab-threads";
import { type CoachInput, loadCoachInput } from "./coach-input";
import { seedOption } from "./options";
import { interval, percent } from "./rates";

const points = (gain: number) => `+${(100 * gain).toFixed(1)}`;

function lackLines(deck: DeckList, owned: OwnedCards | undefined): string[] {
  if (owned === undefined)
    return [
      "The coach has not seen your cards. You can save only a deck whose cards you hold: --owned keeps to those.",
    ];
  const lacking = unownedCards(deck, owned).map(({ count, name }) => `${count} ${name}`);
  return lacking.length === 0 ? [] : [`This deck cannot be saved until its holder gets ${listOf(lacking)}.`];
}

/** `isOwned` says whether the holder has a copy to put in, where that is known. */
type Advice = Omit<Coaching, "swaps"> & { swaps: (Coaching["swaps"][number] & { isOwned?: boolean })[] };

function reportLines({ matchups, swaps, ...overall }: Advice, foes: string): string[] {
  return [
    `The deck wins ${percent(overall.winRate)} against ${foes} (95% interval: ${interval(overall)}).`,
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
            ["Take out one", "Put in one", "Points gained", "95% interval", ""],
            swaps.map(({ out, in: added, gain, isOwned }) => [
              out,
              added,
              points(gain.value),
              `${points(gain.low)} to ${points(gain.high)}`,
              isOwned === false ? "needs a card that is not held" : "",
            ]),
          ),
          "Each swap is measured alone. Make one, and ask again.",
        ]),
  ];
}

export const coachOptions = {
  owned: flag("suggest only cards that your account holds"),
  holder: addressSchema.optional().describe("suggest only cards that this account holds"),
  seed: seedOption,
  threads: threadsOption,
};

export async function coach(
  input: CoachInput,
  { owned: onlyOwned, holder, seed, threads }: z.infer<z.ZodObject<typeof coachOptions>>,
  context: Context,
): Promise<Report> {
  const isHeld = onlyOwned || holder !== undefined;
  const { deck, foe, fieldName, cardSet } = input;
  const illegal = illegalCards(deck.designs, cardSet);
  if (illegal.length > 0) throw new InputError(`this deck is not legal in ${fieldName}: ${illegal.join("; ")}`);
  const account = isHeld ? await context.addressOr(holder) : deck.owner;
  const owned = account === undefined ? undefined : await readOwnedCards(await context.connect(), account);
  const list = deckListOf(deck.designs);
  const foeDesigns = foe ? [foe.designs.pepemon, ...foe.designs.cards] : (input.fieldDesigns ?? []);
  const known = foe ? evenField([deckListOf(foe.designs)], foeDesigns) : input.field;

  const coaching = await withThreads(threads, async (runner) => {
    const options = { seed, runner, onProgress: context.progress };
    const field = known ?? (await solveMetagame(cardSet, options)).field;
    return coachDeck(list, cardSet.designs, field, { ...options, foeDesigns, owned: isHeld ? owned : undefined });
  });
  const swaps = coaching.swaps.map((swap) => ({ ...swap, isOwned: owned && ownsAnother(swap.in, list, owned) }));
  const advice = { ...coaching, swaps };
  return {
    json: { field: fieldName, against: foe?.name, ...advice, unowned: owned && unownedCards(list, owned) },
    lines: [
      ...reportLines(advice, foe?.name ?? `the ${input.isHouse ? "house decks" : "field"} of ${fieldName}`),
      ...lackLines(list, owned),
    ],
  };
}

export function registerCoachCommand(cli: Cli): void {
  cli.command("deck coach", {
    summary: "Measure a deck against the best decks, and suggest the card swaps that raise its win rate most",
    args: { deck: z.string().describe(DECK_FORMS) },
    options: {
      against: z
        .string()
        .optional()
        .describe("measure against this one deck instead of the best decks; it takes the same forms as <deck>"),
      format: z
        .string()
        .optional()
        .describe(
          `the format whose best decks and limits are used: ${FORMAT_HELP} (default: the season's if the deck is legal there, else Open)`,
        ),
      set: setOption.describe("use this card set file; the solver first finds its best decks"),
      solve: flag(
        "if the format's best decks are not known, find them in place of using the house decks; this can take minutes",
      ),
      ...sourceOptions,
      ...coachOptions,
    },
    uses: SENDS,
    async run({ owned: onlyOwned, holder, seed, threads, ...choice }, context) {
      const isHeld = onlyOwned || holder !== undefined;
      // Cards that an account holds have the chain's stats, whatever they are named.
      const onChain = (await usesChain(choice, context)) || isHeld;
      const input = await loadCoachInput({ ...choice, onChain }, context);
      return coach(input, { owned: onlyOwned, holder, seed, threads }, context);
    },
  });
}
