import axe from "axe-core";
import type { Page } from "playwright-core";

const TOUCH_PX = 44;

/** What axe finds against WCAG 2.2 at levels A and AA, as one line for each element. */
export async function findBarriers(page: Page): Promise<string[]> {
  if (await page.evaluate(() => !("axe" in window))) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    // The page's policy forbids the requests with which axe would fetch the style sheets again.
    const options = { runOnly, preload: false, resultTypes: ["violations" as const] };
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run(options);
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
  });
}

/**
 * Links and buttons whose `aria-label` replaces a card's face. A face is text until its picture has loaded, and axe
 * objects only then. This finds them in any state.
 */
export function findRelabelledCards(page: Page): Promise<string[]> {
  return page
    .locator(":is(a, button, summary)[aria-label]:has(.card)")
    .evaluateAll((controls) => controls.map(({ outerHTML }) => `label hides a card: ${outerHTML.slice(0, 120)}`));
}

/** What can be pressed, and is under 44 px high or wide. As in WCAG, a link within a sentence is exempt. */
export function findSmallTargets(page: Page): Promise<string[]> {
  return page.evaluate((least) => {
    const within = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
    const isInSentence = (link: Element) =>
      getComputedStyle(link).display === "inline" &&
      [...(link.parentElement?.childNodes ?? [])].some((node) => node instanceof Text && /\w/.test(node.data));
    const small = [...within.querySelectorAll("a[href], button:not(.skip), summary, select, textarea, input")].filter(
      (control) => {
        // A press on its label reaches a field too.
        const boxes = [control, control.closest("label") ?? control].map((target) => target.getBoundingClientRect());
        const isSmall = boxes.every(({ width, height }) => Math.round(Math.min(width, height)) < least);
        return isSmall && control.checkVisibility() && !(control.matches("a") && isInSentence(control));
      },
    );
    return [...new Set(small.map(({ outerHTML }) => outerHTML.slice(0, 120)))];
  }, TOUCH_PX);
}
