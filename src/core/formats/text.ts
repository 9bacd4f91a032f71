import { getBOMEncoding } from "@exodus/bytes/encoding-browser.js";
import { InputError } from "../engine";

/** A kind of file that users type or save. */
export interface FileFormat<T> {
  /** What messages call it, such as "deck list". */
  name: string;
  maxBytes: number;
  /** What to save it as when it cannot be decoded, if "UTF-8" says too little. */
  saveAs?: string;
  /** Gets text with no BOM and with `\n` line ends. */
  parse(text: string): T;
}

export const KIB = 1024;
export const MIB = 1024 * KIB;

export function checkSize(format: Pick<FileFormat<unknown>, "name" | "maxBytes">, bytes: number): void {
  if (bytes <= format.maxBytes) return;
  const limit = format.maxBytes % MIB === 0 ? `${format.maxBytes / MIB} MiB` : `${format.maxBytes / KIB} KiB`;
  throw new InputError(`the ${format.name} is larger than the limit of ${limit}`);
}

function decode({ name, saveAs = "UTF-8" }: FileFormat<unknown>, bytes: Uint8Array): string {
  const refusal = (cause: string) => new InputError(`the ${name} is not UTF-8 text: ${cause}; save it as ${saveAs}`);
  let text: string;
  try {
    text = new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw refusal("it has another encoding, or is no text file");
  }
  // UTF-16 without a BOM can be valid UTF-8, and would be misread.
  if (text.includes("\0")) throw refusal("it has zero bytes");
  return text;
}

/** Works in chunks, since a single `replace` keeps every match in memory. */
function withUnixLineEnds(text: string): string {
  return text.includes("\r") ? text.replace(/.{1,65536}\n?/gs, (part) => part.split(/\r\n?/).join("\n")) : text;
}

/** Removes the Markdown code fence around text that was copied from a chat. Line numbers do not change. */
function withoutFence(text: string): string {
  const [opening] = /^\s*```[a-z]*(?=\s*\n)/.exec(text) ?? [];
  const trimmed = text.trimEnd();
  if (opening === undefined || !trimmed.endsWith("\n```")) return text;
  return opening.replace(/\S/g, "") + trimmed.slice(opening.length, -3);
}

/**
 * Decodes and parses a file in one of Fairdeck's formats. It accepts a BOM and any line ends, and throws `InputError`.
 */
export function readFormat<T>(format: FileFormat<T>, content: Uint8Array | string): T {
  checkSize(format, content.length);
  const text = typeof content === "string" ? content : decode(format, content);
  return format.parse(withoutFence(withUnixLineEnds(text.replace(/^\uFEFF+/, ""))));
}

/** Control codes, line breaks, and the marks that reorder text. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** Escapes each character that could move a terminal's cursor or disguise the text around it. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
