import { z } from "zod";
import { type Cli, OWNS, READS } from "../../../core/cli/command";
import type { Context } from "../../../core/cli/context";
import { table } from "../../../core/cli/layout";
import { InputError } from "../../../core/engine";
import { countOf, showValue, toJson } from "../../../core/formats";
import type { Connection } from "../../../core/sdk";
import { ALL_CARDS, type Design, designText, type FormatName, FORMATS, illegalCards, resolveDeckList } from "../engine";
import { CARD_SET_VERSION } from "../formats/card-set";
import { requireNamed } from "../formats/names";
import { addFormat, type DeckFormat, OPEN_FORMAT_ID, readDeckFormat, readFormats, readSeasonFormat } from "../sdk";
import {
  DECK_FORMS,
  formatName,
  isOnChain,
  loadCardSet,
  loadChainDeck,
  loadChainSet,
  loadDeckList,
  type SourceChoice,
  sourceOptions,
  usesChain,
} from "./deck-sources";
import { legalityLines } from "./legality";

const TITLES: Record<FormatName, string> = { open: "Open", standard: "Standard" };
export const FORMAT_HELP = "a format's name, such as standard, or its id";

/** The formats that ship, with the ids that a deployment from the shipped settings gives them. */
function shippedFormats(): DeckFormat[] {
  const designId = ({ name }: Design) => ALL_CARDS.designs.findIndex((design) => design.name === name) + 1;
  return Object.entries(FORMATS).map(([key, { designs }], id) => ({
    id,
    name: TITLES[key as FormatName],
    designs: designs.map((design) => ({ designId: designId(design), ...design })),
  }));
}

const idOrName = (given: string) => (/^\d+$/.test(given.trim()) ? Number(given) : given);

function shippedFormat(given: string): DeckFormat {
  const wanted = idOrName(given);
  if (typeof wanted === "string") return requireNamed(shippedFormats(), wanted, "format");
  const found = shippedFormats().at(wanted);
  if (found === undefined)
    throw new InputError(`no format ${given.trim()} ships; for the deployment's, give --on-chain`);
  return found;
}

/** A format by name or id: the deployment's, or with no connection one that ships. */
export async function loadFormat(given: string, connection?: Connection): Promise<DeckFormat> {
  return connection ? readDeckFormat(connection, idOrName(given)) : shippedFormat(given);
}

/** The key in `FORMATS` of a format that ships, given by name or id. */
export function shippedFormatName(given: string): FormatName {
  return (Object.keys(FORMATS) as FormatName[])[shippedFormat(given).id];
}

/** Format 1, which is Standard or an operator's own, or Open on a deployment that has no other. */
export async function loadUsualFormat(connection?: Connection): Promise<DeckFormat> {
  const formats = connection ? await readFormats(connection) : shippedFormats();
  return formats.at(1) ?? formats[OPEN_FORMAT_ID];
}

/** The format that was asked for. Otherwise the current season's, or with no connection Standard. */
export async function loadFormatOrSeasons(given: string | undefined, connection?: Connection): Promise<DeckFormat> {
  if (given !== undefined) return loadFormat(given, connection);
  return connection ? readSeasonFormat(connection) : loadUsualFormat();
}

const limitOf = (design: Design) => ("pepemon" in design ? "Pepemon" : String(design.maxCopies ?? "any"));

interface CheckInput extends SourceChoice {
  deck: string;
  format?: string;
}

async function loadDeckAndFormat(input: CheckInput, context: Context) {
  const { deck, format, set } = input;
  if (set !== undefined && format !== undefined) throw new InputError("give --set or --format, not both");
  const connection = (await usesChain(input, context)) || isOnChain(deck) ? await context.connect() : undefined;
  const own = set === undefined ? undefined : { name: set, ...(await loadCardSet({ set })) };
  const rules = own ?? (await loadFormatOrSeasons(format, connection));
  if (connection && isOnChain(deck)) return { rules, ...(await loadChainDeck(connection, deck)) };

  // Names are looked up among all cards, so that one outside the format is reported as illegal and not as a typo.
  const others = connection ? await loadChainSet(connection) : await loadCardSet({});
  const known = {
    ...others,
    designs: [...rules.designs, ...others.designs],
    starters: [...(own?.starters ?? []), ...others.starters],
  };
  const list = await loadDeckList(deck, known, context);
  return { rules, name: list.name, designs: resolveDeckList(list, known.designs) };
}

export function registerDeckCheck(cli: Cli): void {
  cli.command("deck check", {
    summary: "Check a deck against a format; exits with 1 if it is not legal",
    args: { deck: z.string().describe(DECK_FORMS) },
    options: {
      format: z
        .string()
        .optional()
        .describe(`${FORMAT_HELP} (default: the current season's, or with no deployment standard)`),
      set: z.string().optional().describe("a card set file to take as the format"),
      ...sourceOptions,
    },
    uses: READS,
    async run(input, context) {
      const { rules, name, designs } = await loadDeckAndFormat(input, context);
      const problems = illegalCards(designs, rules);
      const legal = problems.length === 0;
      return {
        json: { deck: name, format: rules.name, legal, problems },
        lines: legalityLines(name, problems, rules),
        exitCode: legal ? 0 : 1,
      };
    },
  });
}

export function registerFormatCommands(cli: Cli): void {
  cli.command("format list", {
    summary: "List the formats",
    options: sourceOptions,
    uses: READS,
    async run(choice, context) {
      const onChain = await usesChain(choice, context);
      const formats = (onChain ? await readFormats(await context.connect()) : shippedFormats()).map(
        ({ id, name, designs }) => {
          const pepemon = designs.filter((design) => "pepemon" in design).length;
          return { id, name, pepemon, actions: designs.length - pepemon };
        },
      );
      const rows = formats.map(({ id, name, pepemon, actions }) => [id, name, pepemon, actions]);
      return { json: { formats }, lines: table(["Format", "Name", "Pepemon", "Action designs"], rows) };
    },
  });

  cli.command("format show", {
    summary: "List a format's legal designs, with the most copies of each",
    args: { name: z.string().describe(FORMAT_HELP) },
    options: sourceOptions,
    uses: READS,
    async run({ name, ...choice }, context) {
      const format = await loadFormat(name, (await usesChain(choice, context)) ? await context.connect() : undefined);
      const rows = format.designs.map((design) => [
        design.designId,
        design.name,
        design.rarity,
        limitOf(design),
        designText(design),
      ]);
      return {
        json: format,
        lines: [`Format ${format.id}: ${format.name}`, ...table(["Design", "Name", "Rarity", "Copies", "Text"], rows)],
      };
    },
  });

  cli.command("format add", {
    summary: "Add a format for good, as the catalogue's owner",
    args: {
      name: z.string().trim().describe("its name, of at most 32 bytes"),
      file: z.string().describe("a card set file of its legal designs, all in the catalogue, with their maxCopies"),
    },
    uses: OWNS,
    async run({ name, file }, context) {
      const { designs } = await loadCardSet({ set: file });
      const connection = await context.connectToSend();
      const [first, last] = [designs[0], designs[designs.length - 1]];
      const legal = `${countOf(designs.length, "design")}, from ${first.name} to ${last.name}`;
      await context.review({ terms: [`The format ${showValue(name)} allows ${legal}. It can never be changed.`] });
      const added = await addFormat(connection, name, designs);
      const { formatId, transaction } = added;
      return {
        json: { name, ...added },
        lines: [transaction ? `Added format ${formatId}: ${name}.` : `${name} is format ${formatId} already.`],
      };
    },
  });

  cli.command("format export", {
    summary: "Print a format that ships as a card set file, for --set",
    args: { name: formatName.describe(Object.keys(FORMATS).join(" or ")) },
    run({ name }) {
      const file = { format: "fairdeck-card-set", version: CARD_SET_VERSION, ...FORMATS[name] };
      return { json: file, lines: toJson(file).split("\n") };
    },
  });
}
