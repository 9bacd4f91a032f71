import { expect } from "chai";
import { readFile } from "node:fs/promises";
import path from "node:path";
import type { Browser, BrowserContextOptions, Locator, Page } from "playwright-core";
import { findBarriers, findRelabelledCards, findSmallTargets } from "./accessibility";
import { WALLET_NAME } from "./wallet";

const DESKTOP = { width: 1280, height: 900 };
export const PHONE = { width: 360, height: 740 };
/** Only ever reached by a failing test, so it can be long enough for a loaded machine. */
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 90_000);

type Name = string | RegExp;
export type VisitorOptions = BrowserContextOptions & { pollsAsShipped?: boolean };

/**
 * Runs in the page. Its polls become fifty times as frequent, and its pauses between two looks at a transaction or two
 * retries a tenth as long. A replay's steps are shorter than those, and a toast lasts longer, so both stay as they are.
 */
function hastenPolls(): void {
  const { setInterval: repeat, setTimeout: delay } = window;
  Object.assign(window, {
    setInterval: (work: () => void, ms = 0) => repeat(work, ms >= 10_000 ? ms / 50 : ms),
    setTimeout: (work: () => void, ms = 0, ...values: unknown[]) =>
      delay(work, ms > 2000 && ms <= 8000 ? ms / 10 : ms, ...values),
  });
}

/** Someone in front of the page, in a browser profile of their own. */
export class Visitor {
  private constructor(
    readonly page: Page,
    private readonly siteUrl: string,
    /** Uncaught errors, breaches of the Content-Security-Policy, pop-ups, barriers, and requests that leave loopback. */
    readonly faults: string[] = [],
  ) {
    page.on("pageerror", (error) => this.faults.push(String(error.stack)));
    page.on("dialog", (dialog) => this.faults.push(`pop-up: ${dialog.message()}`));
    page.on(
      "console",
      (message) => message.text().includes("Content Security Policy") && this.faults.push(message.text()),
    );
    page.on(
      "request",
      (request) => /^(http:\/\/127\.0\.0\.1:|data:|blob:)/.test(request.url()) || this.faults.push(request.url()),
    );
  }

  static async arrive(
    browser: Browser,
    siteUrl: string,
    { pollsAsShipped, ...options }: VisitorOptions = {},
  ): Promise<Visitor> {
    const context = await browser.newContext({
      viewport: DESKTOP,
      reducedMotion: "reduce",
      locale: "en-US",
      ...options,
    });
    context.setDefaultTimeout(PATIENCE_MS);
    if (!pollsAsShipped) await context.addInitScript(hastenPolls);
    // A breach whose error the page catches shows only as this event.
    await context.addInitScript(() =>
      addEventListener("securitypolicyviolation", (event) => reportError(new Error(`blocked ${event.blockedURI}`))),
    );
    return new Visitor(await context.newPage(), siteUrl);
  }

  /** The same person, in another tab. */
  async openTab(route: string): Promise<Visitor> {
    const tab = new Visitor(await this.page.context().newPage(), this.siteUrl, this.faults);
    await tab.go(route);
    return tab;
  }

  /** A headless browser never hides a tab by itself. */
  setHidden(hidden: boolean): Promise<void> {
    return this.page.evaluate(
      (state) => {
        Object.defineProperty(document, "visibilityState", { value: state, configurable: true });
        document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
      },
      hidden ? "hidden" : "visible",
    );
  }

  async go(route: string): Promise<void> {
    await this.page.goto(`${this.siteUrl}#/${route}`);
  }

  region(name: Name): Locator {
    return this.page.getByRole("region", { name, exact: true });
  }

  button(name: Name, within: Page | Locator = this.page): Locator {
    return within.getByRole("button", { name, exact: true });
  }

  press(name: Name, within?: Locator): Promise<void> {
    return this.button(name, within).click();
  }

  follow(name: Name): Promise<void> {
    return this.page.getByRole("link", { name, exact: true }).first().click();
  }

  type(label: Name, text: string): Promise<void> {
    return this.page.getByLabel(label).fill(text);
  }

  sees(text: Name, within: Page | Locator = this.page): Promise<void> {
    return within.getByText(text).filter({ visible: true }).first().waitFor();
  }

  /** Waits for the verdict, whichever it is. */
  verdict(): Promise<string> {
    return this.region("Verification").locator("strong").innerText();
  }

  /** Waits for a transaction to end, and gives the sentence that says how. */
  async outcome(): Promise<string> {
    // In one step, because good news goes away by itself.
    const sentence = await this.page.waitForFunction(() => {
      const dismiss = document.querySelector<HTMLElement>("[aria-label=Activity] [aria-label=Dismiss]");
      const text = dismiss?.parentElement?.querySelector("p")?.textContent;
      dismiss?.click();
      return text;
    });
    return String(await sentence.jsonValue());
  }

  async send(name: Name, within?: Locator): Promise<string> {
    await this.press(name, within);
    return this.outcome();
  }

  async connect(wallet = WALLET_NAME): Promise<void> {
    await this.press("Connect");
    await this.press(wallet);
    await this.button(/^Wallet: /).waitFor();
  }

  async download(button: Name): Promise<string> {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return readFile(await file.path(), "utf8");
  }

  async choose(label: Name, name: string, content: string | Buffer): Promise<void> {
    await this.page.getByLabel(label).setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
  }

  /** Each file's content, by its name. */
  async drop(files: Record<string, string>): Promise<void> {
    const dataTransfer = await this.page.evaluateHandle((entries) => {
      const transfer = new DataTransfer();
      for (const [name, content] of entries) transfer.items.add(new File([content], name));
      return transfer;
    }, Object.entries(files));
    await this.page.dispatchEvent("main", "drop", { dataTransfer });
  }

  /**
   * Fails if the screen scrolls sideways at either width, or on a phone has a small touch target or fails the
   * accessibility scan. With SCREENSHOT_DIR set, it also saves both widths.
   */
  async inspect(name: string): Promise<void> {
    const before = this.page.viewportSize() ?? DESKTOP;
    await this.holdStill();
    for (const size of [PHONE, DESKTOP]) {
      await this.page.setViewportSize(size);
      const overflow = await this.page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
      expect(overflow, `sideways scroll of ${name} at ${size.width} px`).to.be.at.most(0);
      // These fail the test when it ends, so that one run lists those of every screen.
      const found = size === PHONE ? await this.findFaults() : [];
      this.faults.push(...found.map((fault) => `${name}: ${fault}`));
      if (process.env.SCREENSHOT_DIR)
        await this.photograph(path.join(process.env.SCREENSHOT_DIR, `${name}-${size.width}.png`), size.width);
    }
    await this.page.setViewportSize(before);
  }

  /** With SCREENSHOT_DIR set, saves just what is in view. */
  async snap(name: string): Promise<void> {
    const folder = process.env.SCREENSHOT_DIR;
    if (folder) await this.page.screenshot({ path: path.join(folder, `${name}.png`) });
  }

  /** A scan must not depend on how far a screen has loaded, or on the frame that an animation has reached. */
  private async holdStill(): Promise<void> {
    await this.page.emulateMedia({ reducedMotion: "reduce" });
    await this.page.waitForFunction(
      () => document.querySelector(".waiting[role=status], [aria-busy=true]:not(.text-face)") === null,
    );
  }

  private async findFaults(): Promise<string[]> {
    // At any other position, a sticky toast may happen to lie over a button.
    await this.page.evaluate(() => scrollTo(0, 0));
    const checks = [findSmallTargets, findRelabelledCards, findBarriers];
    return (await Promise.all(checks.map((check) => check(this.page)))).flat();
  }

  private async photograph(file: string, width: number): Promise<void> {
    // Cards load as they come into view.
    await this.page.setViewportSize({ width, height: await this.page.evaluate(() => document.body.scrollHeight) });
    await this.page.waitForFunction(
      () => ![...document.querySelectorAll(".card [aria-busy=true]")].some((face) => face.checkVisibility()),
    );
    await this.page.screenshot({ path: file });
  }
}
