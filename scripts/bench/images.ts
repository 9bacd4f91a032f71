import { id as hashText } from "ethers";
import { ethers } from "hardhat";
import { MAX_STORED_SVG_BYTES } from "../../src/core/formats";
import type { Measurement } from "./measure";

/** What an operator's own images add to a launch. */
export async function benchImages(): Promise<Measurement[]> {
  const artwork = await ethers.deployContract("Artwork");
  const hosted = Array.from({ length: 50 }, (_, i) => ({
    subject: `design:Card ${i}`,
    file: `card-${i}.png`,
    hash: hashText(`${i}`),
  }));
  const stored = [{ subject: "guild:Smith", svg: new Uint8Array(MAX_STORED_SVG_BYTES).fill(0x20) }];
  const calls = [
    ["hostedImages50", "Fix 50 hosted images", await artwork.addHosted("https://glade.example/images/", hosted)],
    ["storedImage", "Store an SVG of 8 KiB", await artwork.addStored(stored)],
  ] as const;
  return Promise.all(
    calls.map(async ([key, label, sent]) => ({
      kind: "journey" as const,
      key,
      label,
      gas: Number((await sent.wait())?.gasUsed),
    })),
  );
}
