import { decodeBase64, encodeBase64, toUtf8Bytes, toUtf8String } from "ethers";
import { z } from "zod";
import { InputError } from "../../../core/engine";
import { addressSchema, COLLECTION_NAMES, hashSchema, hexSchema, weiSchema } from "../../../core/formats";
import { accountSchema } from "../../../core/formats/terms";
import { MARKET_CURRENCIES, MAX_PRICE } from "./listing";

/** The most cards on one side of a swap. */
export const MAX_SWAP_CARDS = 30;
const LONGEST_LINK = 16_384;
const LINK_VERSION = 1;

const cardSchema = z.strictObject({
  collection: z.enum(COLLECTION_NAMES),
  id: z
    .int()
    .min(1)
    .max(2 ** 32 - 1),
});
const sideSchema = z.array(cardSchema).min(1).max(MAX_SWAP_CARDS);

const swapSchema = z.strictObject({
  chainId: z.int().min(1),
  market: addressSchema,
  maker: accountSchema,
  taker: accountSchema,
  /** From the maker to the taker. */
  gives: sideSchema,
  /** From the taker to the maker. */
  takes: sideSchema,
  /** Royalty included. */
  money: z
    .strictObject({
      payer: z.enum(["maker", "taker"]),
      currency: z.enum(MARKET_CURRENCIES),
      amount: weiSchema.transform(BigInt).pipe(z.bigint().min(1n).max(MAX_PRICE)),
    })
    .nullable(),
  endTime: z
    .int()
    .min(0)
    .max(2 ** 40),
  /** Binds the taker, and the state of every card when the swap was offered. */
  stateHash: hashSchema,
  salt: hexSchema(8),
  signature: z.string().regex(/^0x([0-9a-f]{2})*$/i),
});

/** A signed offer of cards for cards. Nothing in it is trusted: `readSwap` checks it against the chain. */
export type Swap = z.infer<typeof swapSchema>;
/** One card of any collection. */
export type CardRef = z.infer<typeof cardSchema>;

/** The part of a swap's link after `#/swap/`. It is a version number, a dot, and the swap as JSON in base64url. */
export function encodeSwap(swap: Swap): string {
  const json = JSON.stringify(swap, (_, value: unknown) => (typeof value === "bigint" ? String(value) : value));
  const base64url = encodeBase64(toUtf8Bytes(json)).replaceAll("+", "-").replaceAll("/", "_").replace(/=+$/, "");
  return `${LINK_VERSION}.${base64url}`;
}

/** A link that opens a swap on the page at `pageUrl`. Without one it is only the part from `#` on, which commands take too. */
export const swapLink = (swap: Swap, pageUrl = "") => `${pageUrl.replace(/#.*/, "")}#/swap/${encodeSwap(swap)}`;

function parseCode(base64url: string): Swap | undefined {
  try {
    const json = toUtf8String(decodeBase64(base64url.replaceAll("-", "+").replaceAll("_", "/")));
    return swapSchema.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}

/** Reads a link, or its code alone. Line breaks in it, and quotes, brackets or a full stop around it, do no harm. */
export function decodeSwap(link: string): Swap {
  if (link.length > LONGEST_LINK) throw new InputError("this is too long to be a swap's link");
  const found = /(?:^\W*|(?:#|%23)\/swap\/)(\d+)\.([\w-]*)\W*$/.exec(link.replace(/[\s\u200b]/g, ""));
  if (found === null) throw new InputError("this is not a swap's link, which has #/swap/ and a long code in it");
  if (Number(found[1]) > LINK_VERSION)
    throw new InputError("a later release of Fairdeck made this link: update to open it");
  const swap = parseCode(found[2]);
  if (swap === undefined)
    throw new InputError("this swap's link is cut short or damaged: ask its maker to send it again");
  return swap;
}
