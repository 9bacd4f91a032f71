import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { scratchFolder } from "./cli";

/** A reserved name, which no test ever contacts. */
export const BASE_URL = "https://art.example/glade/";

/** One red pixel. */
export const PNG = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC",
  "base64",
);

export const svgOf = (content: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">${content}</svg>`;
export const disc = (colour: string) => svgOf(`<circle cx="5" cy="5" r="4" fill="${colour}"/>`);

/** A new folder with these files. Text and bytes are written as they are, and anything else as JSON. */
export function folderWith(files: Record<string, unknown>): string {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    const isRaw = typeof content === "string" || content instanceof Uint8Array;
    writeFileSync(path.join(folder, name), isRaw ? content : JSON.stringify(content));
  }
  return folder;
}

/** The text of a Base64 data URI. */
export const textOf = (uri: string) => Buffer.from(uri.slice(uri.indexOf(",") + 1), "base64").toString();
export const base64Of = (content: string | Uint8Array) => Buffer.from(content).toString("base64");
