import { expect } from "chai";
import { getAddress } from "ethers";
import fc from "fast-check";
import { parseJson } from "../../src/core/formats/json";
import { InputError } from "../../src/entries/engine";
import {
  deploymentFormat,
  formatAmount,
  parseAmount,
  printable,
  proofFormat,
  readFormat,
  toJson,
} from "../../src/entries/sdk";
import { propertyRuns } from "../support/effort";
import { savedForms } from "../support/saved-forms";

const ADDRESS = getAddress("0x5fbdb2315678afecb367f032d93f642f64180aa3");
const RECORD = {
  format: "fairdeck-deployment",
  version: 1,
  network: "sépolia",
  chainId: 11155111,
  streamVersion: 1,
  entropy: { kind: "blockHash", address: ADDRESS },
  demmortal: { cards: ADDRESS, lottery: ADDRESS, drops: ADDRESS, renderer: ADDRESS },
};
const FUZZ = { seed: 1, numRuns: propertyRuns(500, 50_000) };

const read = (change: object) => readFormat(deploymentFormat, JSON.stringify({ ...RECORD, ...change }));
const withAddress = (address: string) => ({ entropy: { kind: "blockHash", address } });

describe("a deployment record", () => {
  for (const [form, bytes] of Object.entries(savedForms(JSON.stringify(RECORD, null, 2)))) {
    it(`is the same when saved with ${form}`, () => expect(readFormat(deploymentFormat, bytes)).to.deep.equal(RECORD));
  }

  it("takes an address in any valid letter case", () => {
    for (const address of [ADDRESS.toLowerCase(), ADDRESS.toUpperCase(), ` ${ADDRESS} `]) {
      expect(read(withAddress(address))).to.deep.equal(RECORD);
    }
  });

  it("keeps a text of digits as text", () => expect(read({ network: "5" }).network).to.equal("5"));

  const refusals: [object, string][] = [
    [withAddress(ADDRESS.replace("Fb", "fb")), "entropy.address has a bad checksum"],
    [withAddress("0x12"), "entropy.address must be an address"],
    [{ chainID: 1 }, 'has an unknown field "chainID"'],
    [{ chainId: undefined }, "chainId is missing"],
    [{ network: " " }, "network must not be empty"],
    [{ chainId: 0 }, "chainId must be at least 1, not 0"],
    [{ chainId: 1.5 }, "chainId must be a whole number, not 1.5"],
    [{ chainId: "1.000" }, 'chainId must be a number, not "1.000"'],
    [{ chainId: "" }, 'chainId must be a number, not ""'],
    [{ names: { ["x".repeat(999)]: "y" } }, "xxx…"],
    [{ version: 4, added: true }, "version is 4, but this Fairdeck reads up to 3"],
    [{ streamVersion: 2 }, "streamVersion is 2"],
    [{ format: "fairdeck-proof" }, 'format must be "fairdeck-deployment", not "fairdeck-proof"'],
    [{ demmortal: undefined }, "must have at least one of demmortal, pepemon"],
    [{ publicRpc: "javascript:alert(1)" }, "publicRpc must be an http or https URL"],
    [{ network: "x".repeat(70_000) }, "larger than the limit of 64 KiB"],
  ];
  for (const [change, message] of refusals) {
    it(`is refused with: ${message}`, () => expect(() => read(change)).to.throw(InputError, message));
  }

  const text = JSON.stringify(RECORD);
  const undecodable: [string, Uint8Array, string][] = [
    ["Windows-1252", Buffer.from(text, "latin1"), "another encoding"],
    ["UTF-16 that is cut short", Buffer.from(`\uFEFF${text}`, "utf16le").subarray(0, -1), "another encoding"],
    ["UTF-16 without a BOM", Buffer.from(text.replace("é", "e"), "utf16le"), "zero bytes"],
    [
      "UTF-32",
      new Uint8Array(Uint32Array.from(`\uFEFF${text}`, (letter) => letter.charCodeAt(0)).buffer),
      "zero bytes",
    ],
  ];
  for (const [form, bytes, cause] of undecodable) {
    it(`is refused in ${form}, with the cause and what to do`, () => {
      expect(() => readFormat(deploymentFormat, bytes)).to.throw(InputError, RegExp(`${cause}.*; save it as UTF-8$`));
    });
  }
});

describe("JSON input", () => {
  it("names the line of a syntax error", () => {
    expect(() => parseJson('{\n"a": 1 // one\n"b": 2}', "the file")).to.throw(InputError, /not valid JSON.*line 3/);
    expect(() => parseJson(" \n", "the file")).to.throw(InputError, "the file is empty");
  });

  const faults: [string, string][] = [
    ["“a”: 1", "curly or single quotes"],
    ['"a": “two words”', "curly or single quotes"],
    ['"a": "b”', "curly or single quotes"],
    ["'a': 1", "curly or single quotes"],
    ['"a":\u00a01', "a special space"],
    ['"a": yes', '"yes" is neither a number nor in quotes'],
    ['"a": "C:\\Users"', "a backslash in quotes must be doubled"],
    ['"a": "b', "a closing quote is missing"],
    ['"a": 1 /* b', "a comment is not closed"],
  ];
  it("names the cause of a syntax error", () => {
    for (const [line, cause] of faults) {
      expect(() => parseJson(`{\n${line}\n}`, "it"), line).to.throw(InputError, `on line 2, ${cause}`);
    }
  });

  it("stops at the first fault of a file that is nothing but faults", () => {
    expect(() => readFormat(proofFormat, ":".repeat(proofFormat.maxBytes))).to.throw("line 1, a value is missing");
  });

  it("keeps a field named __proto__ as a field", () => {
    expect(Object.keys(parseJson('{"__proto__": {"a": 1}}', "it") as object)).to.deep.equal(["__proto__"]);
  });

  it("refuses a field that is given twice in one object", () => {
    expect(() => parseJson('{"a": {"b": 1}, "b": "\\":", "\\u0061": 2}', "it")).to.throw(InputError, 'field "a" twice');
  });

  it("takes comments and trailing commas, but not from inside a text", () => {
    const text = '// by "me"\n{"a": [1, /* one,\n two */], "url": "https://x/*,]\\"*/", "b": {"c": 2,}, // last\n}';
    expect(parseJson(text, "it")).to.deep.equal({ a: [1], url: 'https://x/*,]"*/', b: { c: 2 } });
    expect(() => parseJson("[1,,]", "it")).to.throw(InputError, "not valid JSON");
    expect(() => parseJson('{"a" /* b */ : 1, "a": 2}', "it")).to.throw(InputError, 'field "a" twice');
  });

  it("takes values, escapes and spaces up to their limits", () => {
    const limits: [number, string, (count: number) => string][] = [
      [2_000_000, "2,000,000 values", (count) => `[${"0,".repeat(count)}]`],
      [1_000_000, "1,000,000 backslashes", (count) => `["${"x\\n".repeat(count)}"]`],
      [10_000, "10,000 spaces in a row", (count) => `[${" ".repeat(count)}]`],
    ];
    for (const [most, limit, textWith] of limits) {
      expect(parseJson(textWith(most), "it")).to.be.an("array");
      expect(() => parseJson(textWith(most + 1), "it")).to.throw(InputError, `limit of ${limit}`);
    }
  });

  it("takes nesting and fields up to their limits", () => {
    const nested = (levels: number) => `${"[".repeat(levels)}${"]".repeat(levels)}`;
    expect(JSON.stringify(parseJson(nested(100), "it"))).to.equal(nested(100));
    expect(() => parseJson(nested(101), "it")).to.throw(InputError, "limit of 100 levels of nesting");
    const fields = (length: number) => JSON.stringify({ ...Array.from({ length }, () => 0) });
    expect(Object.keys(parseJson(fields(100_000), "it") as object)).to.have.length(100_000);
    expect(() => parseJson(fields(100_001), "it")).to.throw(InputError, "limit of 100,000 fields in one object");
  });

  it("reads back any JSON value", () => {
    fc.assert(
      fc.property(fc.json(), (text) => void expect(parseJson(text, "it")).to.deep.equal(JSON.parse(text))),
      FUZZ,
    );
  });

  it("meets any bytes, and any value in any field, with a result or one line", () => {
    const changed = fc
      .tuple(fc.constantFrom(...Object.keys(RECORD)), fc.jsonValue())
      .map(([field, value]) => JSON.stringify({ ...RECORD, [field]: value }));
    const property = fc.property(
      fc.oneof(fc.uint8Array(), fc.json(), changed),
      fc.constantFrom(deploymentFormat, proofFormat),
      (content, format) => {
        try {
          readFormat<unknown>(format, content);
        } catch (error) {
          expect(error).to.be.instanceOf(InputError);
          expect((error as Error).message).not.to.contain("\n");
        }
      },
    );
    fc.assert(property, FUZZ);
  });
});

describe("amounts", () => {
  it("are exact", () => {
    expect(parseAmount(" 0.1 ", "price")).to.equal(10n ** 17n);
    expect(parseAmount(".5", "price", 6)).to.equal(500_000n);
    expect(parseAmount("9007199254740993.000000000000000001", "price")).to.equal(9007199254740993n * 10n ** 18n + 1n);
  });

  it("survive being written and read", () => {
    const property = fc.property(fc.bigInt(0n, 2n ** 200n), fc.integer({ min: 0, max: 24 }), (amount, decimals) => {
      return parseAmount(formatAmount(amount, decimals), "amount", decimals) === amount;
    });
    fc.assert(property, FUZZ);
  });

  it("are read from any text exactly, or refused", () => {
    const text = fc.string({ unit: fc.constantFrom(..."0019..,-+e x") });
    const property = fc.property(text, fc.integer({ min: 0, max: 18 }), (typed, decimals) => {
      let amount: bigint;
      try {
        amount = parseAmount(typed, "price", decimals);
      } catch (error) {
        return error instanceof InputError;
      }
      const [whole, fraction = ""] = typed.trim().split(".");
      return amount * 10n ** BigInt(fraction.length) === BigInt(whole + fraction) * 10n ** BigInt(decimals);
    });
    fc.assert(property, FUZZ);
  });

  it("are never rounded or guessed at", () => {
    for (const text of ["1e3", "-1", "1,5", "", "0x10", "1.2.3"]) {
      expect(() => parseAmount(text, "price")).to.throw(InputError, "price must be a decimal amount");
    }
    expect(() => parseAmount("0.0000001", "price", 6)).to.throw(InputError, "price has more than 6 decimal places");
    expect(() => parseAmount("9".repeat(70), "price")).to.throw(InputError, "price is too large");
  });
});

describe("text for a terminal", () => {
  const hostile = "a\u001b[2J\u009b\r\n\u202e\u2028é";

  it("has its control codes spelled out", () => {
    expect(printable(hostile)).to.equal("a\\u001b[2J\\u009b\\u000d\\u000a\\u202e\\u2028é");
  });

  it("keeps its value in JSON", () => {
    const json = toJson({ hostile, amount: 10n ** 20n }, 0);
    expect(json).to.equal(printable(json));
    expect(JSON.parse(json)).to.deep.equal({ hostile, amount: "100000000000000000000" });
  });
});
