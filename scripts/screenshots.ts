// Usage: npm run screenshots. It takes the README's pictures from the page that the demo serves.
import { spawn } from "node:child_process";
import path from "node:path";
import { createInterface } from "node:readline";
import { launchChromium } from "../test/web/support/browser";
import { Visitor } from "../test/web/support/visitor";

const ROOT = path.join(__dirname, "..");
const VIEWPORT = { width: 1200, height: 860 };

/** Each picture's screen, and how far to step through its replay. */
const PICTURES = {
  battle: { route: "league/1", steps: 3 },
  draw: { route: "draws/1", steps: 3 },
  cards: { route: "cards", steps: 0 },
};

async function photograph(visitor: Visitor, name: string, { route, steps }: (typeof PICTURES)["cards"]): Promise<void> {
  const { page } = visitor;
  await visitor.go(route);
  for (let step = 0; step < steps; step++) await visitor.press("Step forward");
  await (steps > 0 ? visitor.verdict() : visitor.sees("Your chance in each draw"));
  await page.evaluate((isReplay) => {
    const cards = document.querySelector(".filters")?.closest("section");
    if (isReplay) scrollTo(0, 0);
    else cards?.scrollIntoView();
  }, steps > 0);
  // Cards load as they come into view.
  await page.waitForFunction(() =>
    [...document.querySelectorAll(".card [aria-busy=true]")].every(
      (face) => face.getBoundingClientRect().top > innerHeight,
    ),
  );
  await page.screenshot({ path: path.join(ROOT, "docs/images", `${name}.png`) });
}

async function main(): Promise<void> {
  const command = [path.join(ROOT, "dist/src/cli/main.js"), "demo", "--serve", "--port", "0", "--json"];
  const demo = spawn(process.execPath, command, { stdio: ["ignore", "pipe", "inherit"] });
  const browser = await launchChromium();
  try {
    const { value: line } = await createInterface(demo.stdout)[Symbol.asyncIterator]().next();
    const visitor = await Visitor.arrive(browser, (JSON.parse(line) as { url: string }).url, { viewport: VIEWPORT });
    await visitor.go("");
    for (const name of ["battle", "draw"] as const) await photograph(visitor, name, PICTURES[name]);
    await visitor.connect("Demo account");
    await photograph(visitor, "cards", PICTURES.cards);
  } finally {
    demo.kill();
    await browser.close();
  }
}

void main();
