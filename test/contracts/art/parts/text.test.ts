import { loadFixture } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { hexlify, toUtf8Bytes } from "ethers";
import { ethers } from "hardhat";
import { propertyRuns } from "../../../support/effort";
import { seeded } from "../../../support/seeded";
import { readFragment } from "../fragments";

const BAD = "\uFFFD";
/** Advances in DejaVu Sans Bold, in hundredths of the font's size, of characters of each class that `Text` knows. */
const ADVANCES = {
  W: 110,
  M: 100,
  w: 92,
  m: 104,
  "@": 100,
  "%": 100,
  " ": 35,
  i: 34,
  l: 34,
  ".": 38,
  ",": 38,
  f: 44,
  r: 49,
  t: 48,
  a: 68,
  z: 58,
  0: 70,
  9: 70,
  O: 85,
  "+": 84,
  Ж: 122,
};

const deploy = () => ethers.deployContract("TextHarness");

/** The same cleaning, with the platform's own decoder to say what is UTF-8. */
function printable(bytes: Buffer): string {
  if (bytes.length === 0) return "";
  const size = [1, 2, 3, 4].find((length) =>
    Buffer.from(bytes.toString("utf8", 0, length)).equals(bytes.subarray(0, length)),
  );
  const character = size ? bytes.toString("utf8", 0, size) : BAD;
  return (
    character.replace(/[\p{Cc}\u2028-\u202E\u2066-\u2069\uFFFE\uFFFF]/u, BAD) + printable(bytes.subarray(size ?? 1))
  );
}

describe("text in the art", () => {
  it("cleans the characters on both sides of every boundary", async () => {
    const text = await loadFixture(deploy);
    const edges = [
      0x20, 0x7f, 0x80, 0xa0, 0x800, 0x2028, 0x202f, 0x2066, 0x206a, 0xd800, 0xe000, 0xfffe, 0x10000, 0x10ffff,
    ];
    const valid = Buffer.from(
      edges.map((point) => `${String.fromCodePoint(point - 1)} ${String.fromCodePoint(point)}`).join(" "),
    );
    const invalid = Buffer.from("c1bfe09fbff08fbfbff4908080edbfbff5808080f8908080e222c2", "hex");
    for (const bytes of [valid, invalid, Buffer.alloc(0)]) {
      expect(await text.printable(bytes)).to.equal(hexlify(toUtf8Bytes(printable(bytes))));
    }
  });

  it("cleans random bytes as the platform's decoder would", async () => {
    const text = await loadFixture(deploy);
    const random = seeded("names");
    const byte = () =>
      random.oneOf([random.int(0, 0xff), random.int(0x80, 0xbf), random.int(0x80, 0xbf), random.int(0xdf, 0xf5)]);
    for (let run = 0; run < propertyRuns(60, 3000); run++) {
      const bytes = Buffer.from(Array.from({ length: random.int(1, 64) }, byte));
      expect(await text.printable(bytes), hexlify(bytes)).to.equal(hexlify(toUtf8Bytes(printable(bytes))));
    }
  });

  it("allows common characters their width in a broad font, and not much more", async () => {
    const text = await loadFixture(deploy);
    for (const [character, width] of Object.entries(ADVANCES))
      expect(Number(await text.width(character)), character).to.be.within(width, width + 20);
    expect(await text.width("\u0001")).to.equal(await text.width(BAD));
    expect(await text.width("aЖ")).to.equal((await text.width("a")) + (await text.width("Ж")));
  });

  it("keeps a line's size while it fits, and shrinks it no more than it must", async () => {
    const text = await loadFixture(deploy);
    const words = "<W&'>";
    const needed = Number(await text.width(words));
    const line = async (room: number) => readFragment(await text.line(words, 0, 100, room))[0];
    expect(await line(needed * 2)).to.include({ content: words, size: 100 });
    expect(await line(needed)).to.include({ content: words, size: 100 });
    expect(await line(needed - 1)).to.include({ content: words, size: 99 });
  });
});
