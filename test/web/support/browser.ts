import { existsSync } from "node:fs";
import path from "node:path";
import { type Browser, chromium } from "playwright-core";

function chromiumPath(): string {
  const onPath = (process.env.PATH ?? "").split(path.delimiter).map((folder) => path.join(folder, "chromium"));
  const found = process.env.CHROMIUM ?? onPath.find((file) => existsSync(file));
  if (found === undefined) throw new Error("these tests need `chromium` on PATH, or its path in CHROMIUM");
  return found;
}

export function launchChromium(): Promise<Browser> {
  // No name resolves, so a request that should not be made is seen but goes nowhere.
  const args = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];
  // Chromium would start a renderer for the toolbar of each window, which nobody sees.
  args.push("--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIReloadButton,InitialWebUI");
  return chromium.launch({ executablePath: chromiumPath(), args });
}
