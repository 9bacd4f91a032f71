import { z } from "zod";
import { readSvg, type SvgText } from "./svg";

const attribute = z.union([
  z.strictObject({ trait_type: z.string(), value: z.string() }),
  z.strictObject({ display_type: z.literal("number"), trait_type: z.string(), value: z.int() }),
]);
const document = z.strictObject({
  name: z.string(),
  description: z.string(),
  image: z.string(),
  external_link: z.string().optional(),
  attributes: z.array(attribute).optional(),
});

export interface Metadata {
  name: string;
  description: string;
  link?: string;
  svg: string;
  texts: SvgText[];
  /** The content of each of `texts`. */
  words: string[];
  traits: Record<string, string | number>;
}

/** Stricter than a browser: the Base64 must be canonical and the bytes UTF-8. */
function readDataUri(uri: string, mediaType: string): string {
  const prefix = `data:${mediaType};base64,`;
  const bytes = Buffer.from(uri.slice(prefix.length), "base64");
  if (uri !== prefix + bytes.toString("base64")) throw new Error(`Not a data URI of ${mediaType}: ${uri.slice(0, 60)}`);
  return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
}

/** Reads a token's or a collection's URI as a marketplace would, and throws at anything out of order. */
export function readMetadata(uri: string): Metadata {
  const {
    name,
    description,
    image,
    external_link: link,
    attributes = [],
  } = document.parse(JSON.parse(readDataUri(uri, "application/json")));
  const traits = Object.fromEntries(attributes.map(({ trait_type, value }) => [trait_type, value]));
  if (Object.keys(traits).length !== attributes.length) throw new Error(`A trait of ${name} is repeated.`);
  const svg = readDataUri(image, "image/svg+xml");
  const texts = readSvg(svg);
  return {
    name,
    description,
    ...(link !== undefined && { link }),
    svg,
    texts,
    words: texts.map(({ content }) => content),
    traits,
  };
}
