// Draws every kind of card on a local chain, and writes the pictures and a page that shows them.
// Usage: [GALLERY_DIR=folder] npx hardhat run scripts/gallery.ts
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ALL_CARDS } from "../src/entries/engine";
import { designToStruct } from "../src/entries/sdk";
import { deployDemmortalRenderer, deployPepemonRenderer } from "../test/support/contracts";
import { readMetadata } from "../test/support/metadata";

/** The metadata URIs under each heading. */
type Sections = Record<string, string[]>;

const GOD = 5;
const DROPS = ["Blade of Dawn", "Amphora", "Aegis of the Deep Forge", "Lyre", "Ember Cup", "Key to the Gate"];

const times = (count: number, draw: (index: number) => Promise<string>) =>
  Promise.all(Array.from({ length: count }, (_, index) => draw(index)));

async function demmortal(): Promise<Sections> {
  const renderer = await deployDemmortalRenderer();
  const mortal = (i: number) => ({
    guild: Math.max(0, (i % 7) - 2),
    ability: i % 2,
    power: 1 + (i % 4),
    c: 1 + (i % 9),
    m: 9 - ((i * 4) % 9),
    potl: i % 3 ? i : 0,
  });
  return {
    mortals: await times(14, (i) => renderer.cardURI(1 + i * 571, mortal(i))),
    gods: await times(10, (i) =>
      renderer.cardURI(77 + i * 733, { guild: GOD, ability: 0, power: 0, c: 0, m: 0, potl: 0 }),
    ),
    pieces: await times(DROPS.length, (i) => renderer.pieceURI(i + 1, DROPS[i], 4242)),
    others: [await renderer.unrevealedURI(7777), await renderer.cardsContractURI(), await renderer.piecesContractURI()],
  };
}

async function pepemon(): Promise<Sections> {
  const renderer = await deployPepemonRenderer();
  const designs = ALL_CARDS.designs.map(designToStruct);
  const cards = await times(designs.length, (i) => renderer.cardURI(1001 + i, i + 1, designs[i]));
  return {
    pepemon: [...cards.filter((_, i) => designs[i].isPepemon), await renderer.cardsContractURI()],
    actions: cards.filter((_, i) => !designs[i].isPepemon),
  };
}

function writeSection(folder: string, heading: string, uris: string[]): string {
  const files = uris.map((uri, index) => {
    const file = `${heading}-${index + 1}.svg`;
    writeFileSync(join(folder, file), readMetadata(uri).svg);
    return file;
  });
  const row = (width: number) => files.map((file) => `<img src="${file}" width="${width}" alt="${file}">`).join("\n");
  return `<section id="${heading}"><h2>${heading}</h2><p>${row(300)}</p><p>${row(140)}</p></section>`;
}

async function main(): Promise<void> {
  const folder = process.env.GALLERY_DIR ?? mkdtempSync(join(tmpdir(), "fairdeck-gallery-"));
  mkdirSync(folder, { recursive: true });
  const sections = Object.entries({ ...(await demmortal()), ...(await pepemon()) });
  const page = join(folder, "index.html");
  writeFileSync(
    page,
    `<!doctype html><meta charset="utf-8"><title>Fairdeck cards</title>
<style>body{background:#17151f;color:#eee;font-family:sans-serif}img{margin:4px}</style>
${sections.map(([heading, uris]) => writeSection(folder, heading, uris)).join("\n")}`,
  );
  console.log(page);
}

main().catch((error: unknown) => {
  console.error(error);
  process.exitCode = 1;
});
