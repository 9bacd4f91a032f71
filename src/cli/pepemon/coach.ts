import { InputError } from "../../engine";
import * as engine from "../../engine/pepemon";
import { addressSchema } from "../../formats";
import { readPepemonCardsOf } from "../../sdk";
import { z } from "zod";
import { type Cli, flag, SENDS } from "../command";
import type { Context } from "../context";
import { table } from "../layout";
import {
  formatOption,
  isOnChain,
  loadCardSet,
  loadChainDeck,
  loadDeckList,
  ON_CHAIN_FORMS,
  setOption,
} from "./deck-sources";
import { threadsOption, withThreads } from "./lab-threads";
import { seedOption } from "./options";
import { interval, percent } from "./rates";

const points = (gain: number) => `+${(100 * gain).toFixed(1)}`;

async function loadDeck(source: string, set: engine.CardSet, context: Context): Promise<engine.DeckDesigns> {
  if (isOnChain(source)) return (await loadChainDeck(await context.connect(), source)).designs;
  return engine.resolveDeckList(await loadDeckList(source, set, context), set.designs);
}

async function readOwned(holder: string | undefined, context: Context): Promise<Record<string, number>> {
  const copies = new Map<string, number>();
  const cards = await readPepemonCardsOf(await context.connect(), await context.addressOr(holder));
  for (const { design } of cards) copies.set(design.name, (copies.get(design.name) ?? 0) + 1);
  return Object.fromEntries(copies);
}

function reportLines({ matchups, swaps, ...overall }: engine.Coaching, fieldName: string): string[] {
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
      format: formatOption.describe("whose field and limits (default: standard if the deck is legal there, else open)"),
      set: setOption.describe("a card set file instead, which is solved first"),
      owned: flag("suggest only cards that your account holds"),
      holder: addressSchema.optional().describe("suggest only cards that this account holds"),
      seed: seedOption,
      threads: threadsOption,
    },
    uses: SENDS,
    async run({ deck: source, format, set, owned: onlyOwned, holder, seed, threads }, context) {
      const own = set === undefined ? undefined : await loadCardSet({ set, format });
      const deck = await loadDeck(source, own ?? engine.ALL_CARDS, context);
      const name = format ?? (engine.illegalCards(deck, engine.FORMATS.standard).length === 0 ? "standard" : "open");
      const [cardSet, fieldName] = own ? [own, String(set)] : [engine.FORMATS[name], name];
      const illegal = engine.illegalCards(deck, cardSet);
      if (illegal.length > 0) throw new InputError(`this deck is not legal in ${fieldName}: ${illegal.join("; ")}`);
      const owned = onlyOwned || holder !== undefined ? await readOwned(holder, context) : undefined;

      const coaching = await withThreads(threads, async (runner) => {
        const options = { seed, runner, onProgress: context.progress };
        const field = own ? (await engine.solveMetagame(own, options)).field : engine.FIELDS[name];
        return engine.coachDeck(engine.deckListOf(deck), cardSet.designs, field, { ...options, owned });
      });
      return { json: { field: fieldName, ...coaching }, lines: reportLines(coaching, fieldName) };
    },
  });
}
