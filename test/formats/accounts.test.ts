import { expect } from "chai";
import { Wallet } from "ethers";
import { parseCardIds, roundAmount } from "../../src/core/formats";
import { giftsFormat } from "../../src/core/formats/gifts";
import { whyNoGuests } from "../../src/core/formats/invitation-link";
import { invitationsFormat, membersFormat } from "../../src/core/formats/invitations";
import { recoveryFileOf, recoveryFormat } from "../../src/core/formats/recovery";
import { shippedSettings } from "../../src/entries/ops";
import { type FileFormat, invitationIn, invitationLink, readFormat, settingsFormat } from "../../src/entries/sdk";
import { savedForms } from "../support/saved-forms";

const [ANN, BOB] = ["0x70997970C51812dc3A010C7d01b50e0d17dc79C8", "0x3C44CdDdB6a900fa2b585dd299e03d12FA4293BC"];
const PHRASE = "test test test test test test test test test test test junk";
const [FIRST, SECOND] = ["ab", "cd"].map((byte) => ({ chainId: 84_532, key: `0x${byte.repeat(32)}` }));
const linkOf = (invitation: typeof FIRST) => invitationLink("https://play.example/", invitation);

function expectReading<T>(format: FileFormat<T>, texts: string[], expected: T, part = (value: T): unknown => value) {
  for (const content of [...texts, ...Object.values(savedForms(texts[0]))])
    expect(part(readFormat(format, content)), String(content)).to.deep.equal(part(expected));
}

function expectRefusals(format: FileFormat<unknown>, cases: [text: string, cause: string | RegExp][]) {
  for (const [text, cause] of cases) expect(() => readFormat(format, text), text.slice(0, 80)).to.throw(cause);
}

describe("the files and links of players' accounts", () => {
  it("read a list of members with all its columns, whatever separates them", () => {
    const family = "Zoë 👩‍👧, Jr.";
    expectReading(
      membersFormat,
      [
        `Name,Note\n"${family}",a;b\nBo,`,
        `Members of the club\n\nName,Note\n"${family}",a;b\nBo,`,
        `Name;Note;;\n${family};"a;b";;\nBo\n;;`,
        `sep=\t\nName\tNote\n${family}\ta;b\nBo`,
      ],
      {
        header: ["Name", "Note"],
        rows: [
          [family, "a;b"],
          ["Bo", ""],
        ],
      },
    );
    expectReading(membersFormat, ["a@example.org\nb@example.org"], {
      header: ["member"],
      rows: [["a@example.org"], ["b@example.org"]],
    });
    expectRefusals(membersFormat, [
      ["Zoë\nBo", 'row 1, "Zoë", may be a heading or a member'],
      ["player_one\nbob", "may be a heading or a member"],
      ["Player 1,Berlin\nPlayer 2,Paris", "may be a heading or a member"],
      ["Zoë,member\nBo,member", "may be a heading or a member"],
      ["name\nBo\nZoë\nBo", "rows 2 and 4 are the same"],
      ["name,link\nBo,x", 'has a column "link" already'],
      ["name\n", "has only its heading"],
      [`name\n${"x\n".repeat(10_001)}`, "more than the limit of 10,000 rows"],
    ]);
  });

  it("find the heading of a form's export, and give no link to a total", () => {
    const headings = [
      "Timestamp,Your Telegram (e.g. @name)",
      "What's your e-mail?,Discord (name#1234)",
      "userName,Wallet (0x...)",
      "discord_id,Why do you want to play?",
    ];
    for (const heading of headings) {
      const rows = [["'t Hart", "a"]];
      expectReading(membersFormat, [`${heading}\n't Hart,a\nTotal,1`], { header: heading.split(","), rows });
    }
  });

  it("read invitations after a spreadsheet has saved them, and repeat no key in a refusal", () => {
    const [one, two] = [FIRST, SECOND].map(linkOf);
    const table = { header: [], rows: [], invitations: [FIRST, SECOND] };
    const texts = [
      `name,link\nA,${one}\nB,${two}`,
      `Link;name\n${one.toUpperCase()};A\n"${two}";B`,
      `link\n${one}\n${two}`,
    ];
    expectReading(invitationsFormat, texts, table, ({ invitations }) => invitations);
    for (const [text, cause] of [
      [
        `link\n${one}\n${one}\n${two.slice(0, -1)}`,
        /^row 3: it has the same link as row 2; row 4: this invitation link is not whole/,
      ],
      ["name,link", /has only its heading/],
      [`${one}\n${two}`, /^row 1 must hold the headings, with one named "link"$/],
    ] as const) {
      expect(() => readFormat(invitationsFormat, text))
        .to.throw(cause)
        .with.property("message")
        .not.match(/abab|cdcd/);
    }
  });

  it("keep a link's key after the #, and find it in a chat's punctuation", () => {
    const link = invitationLink("https://play.example/game/?v=2#/league", FIRST);
    expect(link).to.equal(`https://play.example/game/?v=2#/invite/84532/${"ab".repeat(32)}`);
    expect(invitationIn(`<${link}>.`)).to.deep.equal(FIRST);
    expect(() => invitationIn(`${link}0`)).to.throw("is not whole");
    for (const digit of "0f") expect(() => invitationIn(`#/invite/1/${digit.repeat(64)}`)).to.throw("is not whole");
  });

  it("allow guests only on a test network, and on an origin that strangers do not share", () => {
    const own = [
      "https://play.example/",
      "https://studio.github.io/game/",
      "https://bafy.ipfs.dweb.link/",
      "https://mine.s3.amazonaws.com/",
      "http://localhost:8080/",
      "http://127.0.0.1/site/",
    ];
    const shared = [
      "https://ipfs.io/ipfs/bafy/",
      "https://dweb.link/ipns/play.example/",
      "http://127.0.0.1:8080/ipfs/bafy/",
      "https://uni.example/~ann/",
      "https://s3.eu-west-1.amazonaws.com/mine/",
      "https://storage.googleapis.com/mine/index.html",
      "https://html-classic.itch.zone/html/1/",
      `https://arweave.net/${"A".repeat(43)}/`,
      "http://play.example/",
      "file:///site/index.html",
    ];
    expect([...own, ...shared].filter((url) => whyNoGuests({ testNetwork: true }, url) === undefined)).to.deep.equal(
      own,
    );
    expect(whyNoGuests({}, own[0])).to.contain("does not mark its chain as a test network");
    const onBase = JSON.stringify({ ...shippedSettings("base-sepolia"), chainId: 8453 });
    expect(() => readFormat(settingsFormat, onBase)).to.throw(
      "testNetwork must not be true on a chain with real money",
    );
  });

  it("open from a recovery phrase the account that a wallet opens, however it is written down", () => {
    const { address, privateKey } = Wallet.fromPhrase(PHRASE);
    const account = { address, privateKey, phrase: PHRASE };
    const numbered = PHRASE.split(" ").map((word, index) => `${index + 1}. ${word}`);
    expectReading(
      recoveryFormat,
      [recoveryFileOf(account), numbered.join("\n"), `“${PHRASE.toUpperCase().replaceAll(" ", ", ")}”`],
      account,
    );
    expectRefusals(recoveryFormat, [
      [PHRASE.slice(5), "has 12 or 24 words, and this has 11"],
      [PHRASE.replace("junk", "jnuk"), "word 12 of the recovery phrase is misspelled"],
      [PHRASE.replace("junk", "test"), "a wrong word, or its words are in the wrong order"],
    ]);
  });

  it("read gifts with or without headings", () => {
    const gifts = [
      { row: 0, to: ANN, cards: "4, 9-11", count: 1 },
      { row: 0, to: BOB, cards: "Belly Flop", count: 1 },
    ];
    const texts = [
      `Name,Wallet,Cards\nAnn,${ANN},"4, 9-11"\nBob,${BOB},Belly Flop`,
      `${ANN.toLowerCase()},4,9-11\n${BOB},Belly Flop`,
      `Prizes of March\nTo,Cards,Count\n${ANN},"4, 9-11",1.0\n${BOB},Belly Flop`,
      `Phone number,address,card,Number of copies\n5550100,${ANN},"4, 9-11",1\n,${BOB},Belly Flop,`,
      `Phone number,address,card\n5550100,${ANN},"4, 9-11"\n,${BOB},Belly Flop`,
      `cards;count;address\n4, 9-11;;${ANN}\nBelly Flop;1;${BOB}`,
    ];
    expectReading(giftsFormat, texts, gifts, (rows) => rows.map(({ to, cards, count }) => [to, cards, count]));
    expectRefusals(giftsFormat, [
      [
        `address,cards,count\n${ANN},4,9,1\n0x12,1,1\n${BOB},Hop Back,two`,
        /row 2 has more cells.*; row 3, "0x12", must be.*; row 4 has the count "two"/,
      ],
      [`address,to,cards\n${ANN},${BOB},1`, "columns 1 and 2 both name the receiver"],
      [`${ANN},5\n${BOB},17,1`, /^row 1 has 5, which could be a card's id or a count.*; row 2 has 1, which/],
      [`address,cards\n${ANN},"1,234"`, "could be one id or several"],
      [`address,kits\n${ANN},2`, 'head its column "cards" or "count"'],
      [`address;cards;number\n${ANN};Hop Back;3`, 'column 3, "number", may be meant as the count'],
      [`address,Prize\n${ANN},Stampede`, 'column 2, "Prize", may be meant as the cards'],
      [`name,cards\nAnn,1`, 'with one named "address"'],
    ]);
  });

  it("read card ids as the commands print them", () => {
    expect(parseCardIds("2-4, 17 #19; 3 21 – 22")).to.deep.equal([2, 3, 4, 17, 19, 21, 22]);
    for (const text of ["0", "5-2", "1.5", "2-", ""]) expect(() => parseCardIds(text), text).to.throw(/id/);
    expect(() => parseCardIds("1-999999999")).to.throw("more than the limit of 50,000 cards");
  });

  it("round what is paid up, and what is held down", () => {
    const rounded = (["down", "up"] as const).map((direction) => roundAmount(12_345_678n, direction, 9));
    expect([...rounded, roundAmount(12_300_000n, "up", 9)]).to.deep.equal([12_300_000n, 12_400_000n, 12_300_000n]);
  });
});
