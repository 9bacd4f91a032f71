import { StandardMerkleTree } from "@openzeppelin/merkle-tree";
import { expect } from "chai";
import { getAddress, id, ZeroAddress } from "ethers";
import { notedAddressListFormat } from "../../src/core/formats/address-list";
import { ALLOWLISTS_HEADER } from "../../src/core/formats/allowlists";
import { buyersListFormat } from "../../src/core/sdk/allowlist-tree";
import { addressListFormat, buildAllowlist } from "../../src/entries/ops";
import { allowlistProof, allowlistsFormat, readFormat, toJson } from "../../src/entries/sdk";

const addressesOf = (count: number) => Array.from({ length: count }, (_, i) => id(`buyer ${i}`).slice(0, 42));
const [A, B, C] = addressesOf(3);
const read = (content: string | Uint8Array) => readFormat(addressListFormat, content);

describe("An allowlist's file", () => {
  const saved: Record<string, string | Uint8Array> = {
    "one to a line": `${A}\n${B}`,
    "a header, repeats, any case and empty rows": `\uFEFFWallet\r\n${getAddress(A)}\r\n\r\n${B.toUpperCase()}\r\n${A}\r\n,,\r\n`,
    "semicolons, and commas in names": `Name;Address\nDoe, Jo;${A}\n"Roe; Al";" ${B} "\n;\n`,
    "commas, and a tab in a name": `name,address\nJo\tDoe,${A}\nAl;Roe,${B}`,
    "tabs in UTF-16": Buffer.from(`\uFEFFname\twallet\nZoë\t${A}\n夜\t${B}\n`, "utf16le"),
    "a hint, a title and text cells": `sep=|\nOur list of addresses\n\naddress|note\n'${A}|"two\nlines"\n\u200b${B}|5" tall\n`,
    "a title that names a contract": `Holders of ${C}\naddress\n${A}\n${B}`,
    "all the empty rows of a sheet": `${A},\n${B},\n${",\n".repeat(1_100_000)}`,
    "an NFT tool's columns": `token_address,token_id,owner_of\n${C},1,${A}\n${C},2,${B}`,
    "the form of a JSON list": JSON.stringify([A, B]),
    "the form of a Merkle tree's values": JSON.stringify([[A], [B]], null, 2),
    "a total": `address,spots\n${A},1\n${B},1\nTotal,2`,
    "a second column of addresses": `referrer,wallet\n${C},${A}\n,${B}\n`,
  };
  for (const [form, content] of Object.entries(saved)) {
    it(`may have ${form}`, () => expect(read(content)).to.eql([A, B]));
  }

  const mistyped = getAddress(B).replace(/[a-f]/, (letter) => letter.toUpperCase());
  const refused: [string, RegExp][] = [
    [`address\n${A}\n\n${B.slice(0, -1)}`, /^row 4, "0x\w{39}", must be an address/],
    [`address\nnot an address\n${A}`, /^row 2, "not an address", must be/],
    [`vitalik.eth\n${A}`, /^row 1, "vitalik.eth", must be/],
    [`${A}\n1.23E+47`, /^row 2, "1.23E\+47", must be/],
    [`${A}\n${mistyped}`, /^row 2 has a bad checksum: .*; if it is right, write it in lower case$/],
    [`${mistyped}\n${A}`, /^row 1 has a bad checksum/],
    [`O${B.slice(1)}\n${A}`, /^row 1, "Ox\w{40}", must be/],
    [`**${B}**\n${A}`, /^row 1, "\*\*0x/],
    [`${A}\n\n\n"${B}`, /^row 4 has a quotation mark/],
    [`${A}${",".repeat(16_384)}x`, /limit of 16,384 columns/],
    [`${A}${"\n".repeat(1_048_576)}${B}`, /limit of 1,048,576 lines/],
    [`${A}\n${id("a key")}`, /^row 2 must be an address: 0x and 40 hex digits$/],
    [`${A}\n${ZeroAddress}`, /^row 2 is the zero address/],
    [`name,address\nJo,${A}\nAl,`, /^row 3 has no address in column 2/],
    [`${A},${B}`, /^columns 1 and 2 both hold addresses/],
    [`${A}\n"${B}`, /^row 2 has a quotation mark/],
    ["address\n", /has no address/],
    [`Your ETH,Referrer wallet\n${A},${B}`, /^columns 1 and 2 both hold addresses/],
    [
      `Your ETH,Referrer wallet\nme.eth,${B}`,
      /^the addresses are under "Referrer wallet", which may not mean the buyers/,
    ],
    [`someone.cb.id\n${A}`, /^row 1, "someone.cb.id", must be .*names such as ENS's are not looked up$/],
    [`address,status\n${A},ok\n${B},Rejected`, /^row 3 has "Rejected" under "status": delete the row/],
    [`address,eligible\n${A},no\n${B},yes`, /^row 2 has "no" under "eligible"/],
    [`address,ineligible\n${A},no\n${B},yes`, /^row 3 has "yes" under "ineligible"[^;]*$/],
    [`${A}\nsep:${B}`, /^row 2, .*without the chain's prefix/],
    [`${A}\nhttps://explorer.example/address/${B}`, /^row 2, .*without the link around it$/],
    [`${A}\n0x${"0".repeat(24)}${B.slice(2)}`, /^row 2 must be .*without the 24 zeros that pad it$/],
    [`${A}\n${B.slice(2)}`, /^row 2, .*lacks the 0x$/],
    [`[{"address": "${A}"}]`, /^item 1 must be an address in quotes$/],
    [`${A}\n${"0x12\n".repeat(5)}`, /^row 2, .*; row 3, .*; row 4, .*; row 5, .*; row 6, [^;]*$/],
    [`${A}\n${"0x12\n".repeat(99)}`, /; row 21, [^;]*; and there are more$/],
  ];
  it("is refused with the row and the cause", () => {
    for (const [content, message] of refused) expect(() => read(content), content.slice(0, 200)).to.throw(message);
  });

  it("says which rows and columns it did not count", () => {
    const text = `Our friends\nreferrer,wallet\n${C},${A}\n,${B}\n,${A}\nTotal: 3`;
    expect(readFormat(notedAddressListFormat, text).notes).to.eql([
      'Row 1, "Our friends", is taken for a heading.',
      'Row 6, "Total: 3", is taken for a total.',
      'Of the columns with addresses, only "wallet" is counted.',
      "1 row repeats an address, which counts once.",
    ]);
    expect(readFormat(notedAddressListFormat, `address\n${A}`).notes).to.eql([]);
  });

  it("gives a buyer the same tree as the published file does", () => {
    const lists = [buildAllowlist([A, B])];
    for (const text of [`${A}\n${B}`, JSON.stringify([A, B]), toJson({ ...ALLOWLISTS_HEADER, lists })]) {
      expect(readFormat(buyersListFormat, text)).to.eql(lists);
    }
  });

  it("is refused as a workbook or in a spreadsheet's own code page, with what to save it as", () => {
    for (const content of [`PK\u0003\u0004\u0014\0${A}`, `name,address\nJosé,${A}\n`]) {
      expect(() => read(Buffer.from(content, "latin1"))).to.throw(/is not UTF-8 text: .*; save it as CSV UTF-8$/);
    }
  });
});

describe("An allowlist's tree", () => {
  it("has the root and the proofs of OpenZeppelin's standard tree", () => {
    for (const count of [1, 2, 3, 7, 513, 1300]) {
      const addresses = addressesOf(count);
      const standard = StandardMerkleTree.of(
        addresses.map((address) => [address]),
        ["address"],
      );
      const list = buildAllowlist(addresses);
      expect(list.nodes[0]).to.equal(standard.root);
      for (const address of [list.addresses[0], addresses[0], list.addresses[count - 1]]) {
        expect(allowlistProof(list, getAddress(address))).to.eql(standard.getProof([address]));
      }
      expect(allowlistProof(list, ZeroAddress)).to.be.undefined;
    }
  });

  it("says so if an address was changed after it was built", () => {
    const list = buildAllowlist([A, B]);
    expect(() => allowlistProof({ ...list, addresses: [C, B] }, C)).to.throw("the allowlist is damaged");
  });

  const count = process.env.LONG_TESTS === "true" ? 100_000 : 5000;
  it(`takes ${count} addresses from a spreadsheet to a proof`, () => {
    const addresses = addressesOf(count);
    const built = buildAllowlist(read(["address", ...addresses].join("\r\n")));
    const [list] = readFormat(allowlistsFormat, toJson({ ...ALLOWLISTS_HEADER, lists: [built] })).lists;
    const proof = allowlistProof(list, addresses[count - 1]) as string[];
    expect(StandardMerkleTree.verify(built.nodes[0], ["address"], [addresses[count - 1]], proof)).to.be.true;
  });
});
