// What an operator chooses of a collection's name and art. The limits are the contracts'.
import { toUtf8Bytes } from "ethers";
import { z } from "zod";
import { webUrlSchema } from "./chain";
import { accountSchema } from "./terms";
import { printable } from "./text";
import { showValue } from "./validate";

export const MAX_NAME_BYTES = 64;
export const MAX_SYMBOL_BYTES = 16;
const MAX_CREATURE_BYTES = 24;

/** A lone surrogate is refused too, since UTF-8 cannot encode it. */
const isOneLine = (text: string) => printable(text) === text && !/\p{Surrogate}/u.test(text);
export const fitsIn = (text: string, maxBytes: number) => toUtf8Bytes(text).length <= maxBytes;

function line(maxBytes: number, schema: z.ZodString | z.ZodURL = z.string().trim().min(1)) {
  return schema
    .refine(isOneLine, { abort: true, error: "must be one line, with no control codes" })
    .refine((text) => fitsIn(text, maxBytes), { error: `must have at most ${maxBytes} bytes in UTF-8` });
}

export const collectionNameSchema = line(MAX_NAME_BYTES);

const colour = z
  .string()
  .regex(/^#[0-9a-fA-F]{6}$/, { error: ({ input }) => `must be a colour such as "#1a2b3c", not ${showValue(input)}` });

export const brandFields = {
  name: collectionNameSchema.optional().describe("The collection's name, in wallets, on marketplaces and on the page"),
  symbol: line(MAX_SYMBOL_BYTES).optional().describe("Its ERC-721 symbol"),
  description: line(512).optional().describe("What marketplaces say of the collection"),
  link: line(200, webUrlSchema.regex(/^https?:\/\//, { error: "must start with https:// or http://" }))
    .optional()
    .describe("The collection's web site"),
  colours: z
    .strictObject({
      frame: colour.describe("A card's frame"),
      ground: colour.describe(
        "The background behind a card's text. That text is light, so deploy refuses a light colour",
      ),
    })
    .optional(),
  renderer: accountSchema.optional().describe("A renderer of your own, in place of Fairdeck's art"),
  royaltyReceiver: accountSchema.optional().describe("Who gets the royalty, in place of the treasury"),
};

export const creatureSchema = z
  .strictObject({
    one: line(MAX_CREATURE_BYTES).describe('Such as "Sprite"'),
    many: line(MAX_CREATURE_BYTES).describe('Such as "Sprites"'),
  })
  .optional()
  .describe('What the cards and the page call a creature, in place of "Pepemon"');

/** A token's ERC-20 name and symbol. */
export const tokenNameFields = {
  name: collectionNameSchema.describe("Its name in wallets"),
  symbol: line(MAX_SYMBOL_BYTES)
    .refine((symbol) => !/^w?eth$/i.test(symbol), { error: "would be taken for ether, so choose another" })
    .describe("Its symbol, which is shown after an amount"),
};

export const coinSchema = z
  .strictObject(tokenNameFields)
  .optional()
  .describe('The in-game coin, in place of "Pepemon Coin" (COIN)');

/** The brand fields that are copied into the record, so that the page can show them before it connects to the chain. */
export const siteBrandSchema = z.object({
  description: brandFields.description,
  colours: brandFields.colours,
  creature: creatureSchema,
  coin: coinSchema,
});

export const siteTitleSchema = collectionNameSchema
  .optional()
  .describe("The web page's title. If left out, it is the name of the first game that has one");

export type BrandSettings = z.infer<z.ZodObject<typeof brandFields>>;

export const hasOneRenderer = ({ renderer, description, link, colours }: BrandSettings) =>
  renderer === undefined || (description ?? link ?? colours) === undefined;
export const NEEDS_ONE_RENDERER = {
  path: ["renderer"],
  error: "makes all of the metadata, so leave out description, link and colours",
};
