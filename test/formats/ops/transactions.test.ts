import { expect } from "chai";
import { id } from "ethers";
import { transactionsFormat } from "../../../src/core/formats/transactions";
import { InputError } from "../../../src/entries/engine";
import { readFormat } from "../../../src/entries/sdk";
import { sampleText } from "../../compatibility/samples";

const read = (content: string | Uint8Array) => readFormat(transactionsFormat, content);
const HASHES = [id("one"), id("two")];

describe("a list of transactions", () => {
  it("gives its hashes, from a table and from between a terminal's colours", () => {
    const table = Buffer.from(`Hash,Method\n${HASHES[0]},Créé\n${HASHES[1].toUpperCase()},${id("data")}00\n`);
    const log = HASHES.map((hash) => `\u001b[32m${hash}\u001b[0m`).join("\n");
    for (const content of [table, log]) expect(read(content)).to.deep.equal(HASHES);
  });

  it("names the damaged step of a journal", () => {
    const journal = sampleText("version-2/stopped.journal.json").replace(/"0x02\w{99,}"/, '"0x02ab"');
    expect(() => read(journal)).to.throw(InputError, 'the transaction of "Chance#BlockHashSource" is damaged');
  });
});
