import { readFile } from "node:fs/promises";
import { z } from "zod";
import type { Cli } from "../core/cli/command";
import { outputFileSchema, readUserFile, writeTextFile } from "../core/cli/files";
import { escapeHtml } from "../core/cli/html";
import { countOf } from "../core/cli/layout";
import { readSettings, settingsArgument } from "../core/cli/operators/settings";
import { InputError } from "../core/engine";
import { GAME_NAMES } from "../core/formats";
import { drawCards, type Drawn } from "../core/ops/preview";
import { previewDemmortal } from "../modes/demmortal/ops/preview";
import { cardSetFormat } from "../modes/pepemon/formats/card-set";
import { expansionFormat } from "../modes/pepemon/formats/expansion";
import { previewPepemon } from "../modes/pepemon/ops/preview";
import { loadSetImages } from "../modes/pepemon/ops/set-images";

const HEAD = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Fairdeck preview</title>
`;
const STYLE = `<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<style>
body { background: #17151f; color: #eee; font-family: sans-serif }
figure { display: inline-block; width: 250px; margin: 8px; text-align: center; vertical-align: top }
img { width: 100% }
</style>
`;

function sectionOf(name: string, cards: Drawn[]): string {
  const figures = cards.map(
    ({ title, picture }) =>
      `<figure><img alt="" src="${picture}"><figcaption>${escapeHtml(title)}</figcaption></figure>\n`,
  );
  return `<h1>${escapeHtml(name)}</h1>\n${figures.join("")}`;
}

/** The designs that are to be added after the deployment, with their images. */
async function readLater(set: string | undefined, expansion: string | undefined) {
  if (set !== undefined && expansion !== undefined) throw new InputError("give --set or --expansion, not both");
  if (set !== undefined) return loadSetImages(await readUserFile(set, cardSetFormat), set);
  return expansion === undefined ? undefined : loadSetImages(await readUserFile(expansion, expansionFormat), expansion);
}

export function registerPreviewCommand(cli: Cli): void {
  cli.command("preview", {
    args: { settings: settingsArgument },
    options: {
      game: z.enum(GAME_NAMES).optional().describe("draw only this game"),
      set: z.string().optional().describe("a card set that you will add later: draw its designs too"),
      expansion: z.string().optional().describe("an expansion file: draw its designs too"),
      out: outputFileSchema.default("preview.html").describe("the page to write"),
    },
    async run({ settings: name, game, set, expansion, out }, context) {
      if (!(await readFile(out, "utf8").catch(() => HEAD)).startsWith(HEAD)) {
        throw new InputError(`${out} exists and is not a preview; choose another --out`);
      }
      const { settings, imageFiles } = await readSettings(name, game);
      const { demmortal, pepemon } = settings;
      const later = await readLater(set, expansion);
      if (later && pepemon === undefined)
        throw new InputError(`--${set === undefined ? "expansion" : "set"} is for Pepemon, which is not being drawn`);
      const previews = [
        demmortal && previewDemmortal(demmortal),
        pepemon && previewPepemon(pepemon, later?.designs ?? []),
      ];

      const games: { name: string; cards: Drawn[] }[] = [];
      for (const preview of previews.filter((one) => one !== undefined)) {
        context.progress(`Drawing ${preview.identity.name}`);
        games.push({
          name: preview.identity.name,
          cards: await drawCards(preview, [...imageFiles, ...(later?.files ?? [])]),
        });
      }
      await writeTextFile(out, HEAD + STYLE + games.map(({ name, cards }) => sectionOf(name, cards)).join(""));
      const titles = games.flatMap(({ cards }) => cards.map(({ title }) => title));
      return {
        json: { file: out, pictures: titles },
        lines: [`Drew ${countOf(titles.length, "picture")}. Open ${out} in a browser. Nothing was deployed.`],
      };
    },
  });
}
