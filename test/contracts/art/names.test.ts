import { loadFixture } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { getBytes, hexlify, toUtf8Bytes } from "ethers";
import type { BaseContract } from "ethers";
import { ethers } from "hardhat";
import { FIRST_SET } from "../../../src/entries/engine";
import { designToStruct } from "../../../src/entries/sdk";
import { deployDemmortalRenderer, deployPepemonRenderer } from "../../support/contracts";
import { type Metadata, readMetadata } from "../../support/metadata";

const BAD = "\uFFFD";
const KEPT = [
  `"},"image":"x`,
  "back\\slash\\",
  "</text><script>1</script>",
  "Tom & Jerry's &amp; <3",
  "]]><!-- $0 $1 $9 $",
  "Größe Жаба 蛙 🐸",
];
const CLEANED: [hex: string, shown: string][] = [
  ["0x6100620a1b7f", `a${BAD}b${BAD}${BAD}${BAD}`],
  ["0xc29b61e280ae62", `${BAD}a${BAD}b`],
  ["0xefbfbfefbfbe", BAD.repeat(2)],
  ["0x61ff80c0af", `a${BAD.repeat(4)}`],
  ["0xeda080", BAD.repeat(3)],
  ["0xe222f09f90", `${BAD}"${BAD.repeat(3)}`],
];

async function deploy() {
  return {
    demmortal: await deployDemmortalRenderer(),
    pepemon: await deployPepemonRenderer(),
  };
}

/** ethers encodes only valid UTF-8, so the name's bytes replace a stand-in of their length in the call's data. */
async function callWithName(
  renderer: BaseContract,
  method: string,
  args: (name: string) => unknown[],
  name: Uint8Array,
) {
  const standIn = "~".repeat(name.length);
  const data = Buffer.from(getBytes(renderer.interface.encodeFunctionData(method, args(standIn))));
  data.set(name, data.lastIndexOf(standIn));
  const answer = await ethers.provider.call({ to: renderer, data: hexlify(data) });
  return readMetadata(renderer.interface.decodeFunctionResult(method, answer)[0]);
}

async function everythingNamed(name: Uint8Array): Promise<Metadata[]> {
  const { demmortal, pepemon } = await loadFixture(deploy);
  const designs = FIRST_SET.designs.map(designToStruct);
  const card = (isPepemon: boolean) =>
    callWithName(
      pepemon,
      "cardURI",
      (name) => [7, 1, { ...designs.find((design) => design.isPepemon === isPepemon), name }],
      name,
    );
  return [await callWithName(demmortal, "pieceURI", (name) => [1, name, 7], name), await card(true), await card(false)];
}

async function expectShown(name: Uint8Array, shown: string): Promise<void> {
  for (const { name: title, traits, words } of await everythingNamed(name)) {
    expect(title).to.equal(`${shown} #7`);
    expect(traits.Drop ?? traits.Design).to.equal(shown);
    expect(words).to.include(shown);
  }
}

describe("names in metadata", () => {
  for (const name of KEPT) it(`keeps ${name} as text`, () => expectShown(toUtf8Bytes(name), name));

  for (const [hex, shown] of CLEANED)
    it(`marks what cannot be shown in ${hex}`, () => expectShown(getBytes(hex), shown));

  it("shrinks the widest names to the card", async () => {
    for (const name of ["W".repeat(32), "蛙".repeat(10), "@".repeat(64)]) {
      for (const { texts } of await everythingNamed(toUtf8Bytes(name))) {
        const size = texts.find(({ content }) => content === name)?.size ?? 0;
        // In common fonts, none of these letters is wider than 1.11 times the font's size.
        expect(size * 1.11 * name.length, name).to.be.within(350, 460);
      }
    }
  });
});
