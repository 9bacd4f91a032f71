import { InputError } from "../engine";

/** A kind of file that users type or save. */
export interface FileFormat<T> {
  /** What messages call it, such as "deck list". */
  name: string;
  maxBytes: number;
  /** Only its ASCII matters, so it may also be in the code page in which a spreadsheet saves by default. */
  takesAnyCodePage?: boolean;
  /** Gets text with no BOM and with `\n` line ends. */
  parse(text: string): T;
}

export const KIB = 1024;
export const MIB = 1024 * KIB;

export function checkSize(format: FileFormat<unknown>, bytes: number): void {
  if (bytes <= format.maxBytes) return;
  const limit = format.maxBytes % MIB === 0 ? `${format.maxBytes / MIB} MiB` : `${format.maxBytes / KIB} KiB`;
  throw new InputError(`the ${format.name} is larger than the limit of ${limit}`);
}

const SNIFFED_BYTES = 4 * KIB;

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // Without a BOM, UTF-16 shows by the zero half of its ASCII characters. One stray zero does not make it so.
  const head = bytes.subarray(0, SNIFFED_BYTES);
  const firstZero = head.indexOf(0);
  if (head.filter((byte) => byte === 0).length <= head.length / 10) return "utf-8";
  return firstZero % 2 === 1 ? "utf-16le" : "utf-16be";
}

function decode(format: FileFormat<unknown>, bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch (cause) {
    if (format.takesAnyCodePage) return new TextDecoder("windows-1252").decode(bytes);
    throw new InputError(`the ${format.name} is not UTF-8 or UTF-16 text; save it as UTF-8`, { cause });
  }
}

/** In parts, since one `replace` holds on to every match, at many times its size. */
function withUnixLineEnds(text: string): string {
  return text.includes("\r") ? text.replace(/.{1,65536}\n?/gs, (part) => part.split(/\r\n?/).join("\n")) : text;
}

/** Text from a chat comes between two lines of backticks. Every line keeps its number. */
function withoutFence(text: string): string {
  const [opening] = /^\s*```[a-z]*(?=\s*\n)/.exec(text) ?? [];
  const trimmed = text.trimEnd();
  if (opening === undefined || !trimmed.endsWith("\n```")) return text;
  return opening.replace(/\S/g, "") + trimmed.slice(opening.length, -3);
}

/** The one way in for every file, however an editor saved it. */
export function readFormat<T>(format: FileFormat<T>, content: Uint8Array | string): T {
  checkSize(format, content.length);
  const text = typeof content === "string" ? content : decode(format, content);
  return format.parse(withoutFence(withUnixLineEnds(text.replace(/^\uFEFF+/, ""))));
}

/** Control codes, line breaks, and the marks that reorder text. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** Spells out whatever could move a terminal's cursor or disguise the text around it. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
