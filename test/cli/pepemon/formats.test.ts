import { expect } from "chai";
import { ALL_CARDS, deckDesignIds, FORMATS, SECOND_SET, THIRD_SET } from "../../../src/entries/engine";
import { shippedSettings } from "../../../src/entries/ops";
import * as sdk from "../../../src/entries/sdk";
import type { Deployment } from "../../../src/entries/sdk";
import { fairdeck, scratchFile } from "../../support/cli";
import { savedForms } from "../../support/saved-forms";
import { openStage, type Stage } from "../../support/stage";
import { startChallenge } from "../../support/challenge";

const { designs, starters } = FORMATS.standard;
const [STARTER] = starters;
const [LIMITED] = designs.filter((design) => "action" in design).filter(({ maxCopies = 60 }) => maxCopies < 40);
const TOO_MANY = `the deck holds 40 ${LIMITED.name}, and the format allows ${LIMITED.maxCopies}`;
const ONE_CARD_DECK = `${STARTER.pepemon}\n40 ${LIMITED.name}\n`;

const json = async (...args: string[]) => JSON.parse((await fairdeck([...args, "--json"])).stdout);

describe("fairdeck: formats with no chain", () => {
  it("exports Standard as a card set that reads back the same, however it was saved", async () => {
    const { stdout } = await fairdeck(["format", "export", " Standard"]);
    expect(JSON.parse(stdout)).to.deep.equal({ format: "fairdeck-card-set", version: 2, designs, starters });
    for (const design of designs) expect("maxCopies" in design, design.name).to.equal("action" in design);
    const deck = scratchFile("deck.txt", ONE_CARD_DECK);
    for (const bytes of Object.values(savedForms(stdout))) {
      expect((await json("deck", "check", deck, "--set", scratchFile("set.json", bytes))).problems).to.deep.equal([
        TOO_MANY,
      ]);
    }
    const balance = (...flags: string[]) => json("battle", "balance", "--battles", "5", ...flags);
    expect(await balance("--set", scratchFile("set.json", stdout))).to.deep.equal(
      await balance("--format", "standard"),
    );
  });

  it("finds Standard's starters legal, and lets them play and be exported by name", async () => {
    for (const { name } of starters)
      expect(await fairdeck(["deck", "check", name])).to.include({
        exitCode: 0,
        stdout: `${name} is legal in Standard.\n`,
      });
    const list = scratchFile("deck.txt", (await fairdeck(["deck", "export", STARTER.name])).stdout);
    const simulate = (deck: string) => json("battle", "simulate", deck, "Wildfire", "--battles", "20");
    expect(await simulate(list)).to.deep.equal(await simulate(STARTER.name));
  });

  it("exits with 1 for an illegal deck, and gives the design and both numbers", async () => {
    const deck = scratchFile("deck.txt", ONE_CARD_DECK);
    expect(await fairdeck(["deck", "check", deck])).to.include({
      exitCode: 1,
      stdout: `${deck} is not legal in Standard:\n  ${TOO_MANY}\n`,
    });
    expect(await fairdeck(["deck", "check", deck, "--format", "open"])).to.include({ exitCode: 0 });
  });

  it("calls a card that a format lacks illegal, and not misspelt", async () => {
    const set = scratchFile("set.json", {
      format: "fairdeck-card-set",
      version: 2,
      designs: [{ ...LIMITED, maxCopies: 40 }],
    });
    expect((await json("deck", "check", scratchFile("deck.txt", ONE_CARD_DECK), "--set", set)).problems).to.deep.equal([
      `the deck holds 1 ${STARTER.pepemon}, and the format allows none`,
    ]);
  });

  const refusals: [string, string][] = [
    ["format show standart", 'no format is named "standart"; did you mean "Standard"?'],
    ["format show 2", "no format 2 ships"],
    ["format export modern", "standard"],
    ["deck check Wildfire --format open --set x.json", "give --set or --format, not both"],
    ["battle balance --format open --set x.json", "give --set or --format, not both"],
  ];
  for (const [line, message] of refusals) {
    it(`refuses: ${line}`, async () => {
      const { exitCode, stderr } = await fairdeck(line.split(" "));
      expect(exitCode).to.equal(2);
      expect(stderr).to.include(message);
    });
  }
});

describe("fairdeck: formats on chain", () => {
  const local = { ...shippedSettings("local"), demmortal: undefined };
  let stage: Stage;
  let deployment: Deployment;
  let reset: () => Promise<void>;
  const run = (...args: string[]) => fairdeck(args, { env: stage.env(1, deployment) });

  before(async () => {
    stage = await openStage();
    deployment = await stage.deploy(local);
    await sdk.takeFromFaucet(await stage.connect(deployment, 1));
    reset = await stage.snapshot();
  });
  beforeEach(() => reset());
  after(() => stage.close());

  it("coaches with only the spare cards that the account holds", async () => {
    const kit = starters[2];
    await run("shop", "buy", "kit", STARTER.name);
    const coach = async () => JSON.parse((await run("deck", "coach", STARTER.name, "--owned", "--json")).stdout).swaps;
    expect(await coach()).to.deep.equal([]);
    await run("shop", "buy", "kit", kit.name);
    const suggested = (await coach()).map((swap: { in: string }) => swap.in);
    expect([kit.pepemon, ...kit.cards.map(({ name }) => name)]).to.include.members(suggested);
    expect(suggested).not.to.deep.equal([]);
  });

  it("coaches against the fields that ship, since the chain has their cards", async () => {
    for (const [deck, field] of [
      [STARTER.name, "standard"],
      [scratchFile("deck.txt", ONE_CARD_DECK), "open"],
    ]) {
      const coaching = JSON.parse((await run("deck", "coach", deck, "--on-chain", "--json")).stdout);
      expect(coaching)
        .to.include({ field })
        .and.deep.equal(await json("deck", "coach", deck));
    }
  });

  it("has the formats that ship", async () => {
    for (const command of [["list"], ["show", "open"], ["show", "standard"], ["show", "1"]]) {
      const { stdout } = await run("format", ...command, "--on-chain", "--json");
      expect(JSON.parse(stdout)).to.deep.equal(await json("format", ...command));
    }
    expect((await run("format", "show", "2", "--on-chain")).stderr).to.include("there is no format 2");
  });

  it("sells Standard's kits, which are legal there and play a battle that verifies", async () => {
    const players = [await stage.connect(deployment, 1), await stage.connect(deployment, 2)];
    const kits = (await sdk.readKits(players[0])).slice(-starters.length);
    expect(kits.map(({ designIds }) => designIds)).to.deep.equal(starters.map((starter) => deckDesignIds(starter)));
    for (const { designIds } of kits) await sdk.formatsContract(players[0]).checkDesigns(1, designIds);

    await sdk.takeFromFaucet(players[1]);
    const entrants = [];
    for (const [seat, player] of players.entries()) {
      const { name } = starters[seat];
      await sdk.buyKit(player, name);
      const created = await fairdeck(["deck", "create", name, "--format", "standard", "--json"], {
        env: stage.env(seat + 1, deployment),
      });
      const { deckId, versionId } = JSON.parse(created.stdout);
      expect(await run("deck", "check", String(deckId))).to.include({ exitCode: 0 });
      await sdk.requireLegalVersion(player, 1, versionId);
      entrants.push({ connection: player, deckId });
    }
    await startChallenge(entrants[0], entrants[1]);
    await stage.mine(3);
    await sdk.settleBattle(players[0], 1);
    expect((await sdk.verifyBattle(players[0], 1)).status).to.equal("match");
  });

  it("refuses an illegal deck before sending anything, and keeps a name for the oldest format that has it", async () => {
    const [owner, player] = [await stage.connect(deployment, 0), await stage.connect(deployment, 1)];
    const pepemonOnly = sdk.formatLimits(ALL_CARDS.designs.filter((design) => "pepemon" in design));
    for (const name of ["Bare", "standard"])
      await (await sdk.formatsContract(owner).addFormat(name, pepemonOnly)).wait();
    expect(await sdk.readDeckFormat(player, "standard")).to.include({ id: 1 });

    const { cardIds } = await sdk.buyKit(player, STARTER.name);
    const nonce = await stage.nonceOf(1);
    const [{ count, name }] = STARTER.cards;
    const byList = await run("deck", "create", STARTER.name, "--format", "bare");
    expect(byList.stderr).to.include(`not legal in Bare: the deck holds ${count} ${name}, and the format allows none`);
    const byIds = await run("deck", "create", "--format", "2", "--cards", ...cardIds.map(String));
    const sentence = `the deck holds ${count} of "${name}", and the format allows none`;
    expect(byIds.stderr).to.include(sentence);
    expect([byList.exitCode, byIds.exitCode, await stage.nonceOf(1)]).to.deep.equal([2, 2, nonce]);

    const { deckId, versionId } = await sdk.createDeck(player, "Mine", STARTER);
    expect(await run("deck", "check", String(deckId), "--format", "bare")).to.include({ exitCode: 1 });
    await expect(sdk.requireLegalVersion(player, 2, versionId)).to.be.rejectedWith(sentence);
  });

  describe("format add", () => {
    const pepemon = designs.filter(({ name }) => name === STARTER.pepemon);
    const narrow = [...pepemon, { ...LIMITED, maxCopies: 40 }];
    const add = (name: string, legal: object[], account = 0) =>
      fairdeck(
        ["format", "add", name, scratchFile("set.json", { format: "fairdeck-card-set", version: 2, designs: legal })],
        {
          env: stage.env(account, deployment),
        },
      );

    it("adds a file's designs with their limits, once", async () => {
      expect((await add(" Narrow ", narrow)).stdout).to.equal("Added format 2: Narrow.\n");
      expect((await add("Narrow", narrow)).stdout).to.equal("Narrow is format 2 already.\n");
      const check = (list: string) =>
        run("deck", "check", scratchFile("deck.txt", list), "--format", "narrow", "--on-chain");
      expect(await check(ONE_CARD_DECK)).to.include({ exitCode: 0 });
      expect((await check(ONE_CARD_DECK.replace("40", "41"))).stdout).to.include("and the format allows 40");
    });

    it("sends nothing for a format that could not be named or played, or for another than the owner", async () => {
      const nonce = await stage.nonceOf(0);
      const refused: [string, object[], string, number?][] = [
        ["STANDARD", narrow, 'format 1 is named "Standard", and can never change'],
        ["2027", narrow, "would be taken for a format's id"],
        ["x".repeat(33), narrow, "32"],
        ["New", [...narrow, { ...LIMITED, name: "Unheard Of" }], 'the catalogue has no design "Unheard Of"'],
        ["New", [...pepemon, { ...narrow[1], action: { kind: "defense", amount: 19 } }], "has another design named"],
        ["New", narrow.slice(1), "has no Pepemon"],
        ["New", [...pepemon, { ...LIMITED, maxCopies: 39 }], "allows 39 action cards, and a deck needs 40"],
        ["New", narrow, "only the catalogue's owner", 1],
      ];
      for (const [name, legal, message, account] of refused) {
        const { exitCode, stderr } = await add(name, legal, account);
        expect([exitCode, stderr.includes(message)], stderr).to.deep.equal([2, true]);
      }
      expect(await stage.nonceOf(0)).to.equal(nonce);
    });
  });

  it("deploys the first set alone from settings without cardSets, with Open as its only format", async () => {
    const { format, network, chainId, confirmations, entropy } = local;
    const pepemon = { ...local.pepemon, cardSets: undefined };
    const plain = await stage.deploy({ format, version: 1, network, chainId, confirmations, entropy, pepemon });
    const catalogue = await sdk.readCatalogue(await stage.connect(plain, 1));
    expect([...catalogue, ...SECOND_SET.designs, ...THIRD_SET.designs]).to.deep.equal(ALL_CARDS.designs);
    const listed = await fairdeck(["format", "list", "--on-chain", "--json"], { env: stage.env(1, plain) });
    expect(JSON.parse(listed.stdout).formats.map(({ name }: { name: string }) => name)).to.deep.equal(["Open"]);
  });

  it("says that there are no formats where a record has none, as those of earlier releases", async () => {
    const plain = { ...deployment, pepemon: { ...deployment.pepemon, formats: undefined } } as typeof deployment;
    for (const line of [
      "format list --on-chain",
      "deck check Wildfire --on-chain --format standard",
      "deck create Wildfire --format open",
    ]) {
      const { exitCode, stderr } = await fairdeck(line.split(" "), { env: stage.env(1, plain) });
      expect(exitCode, line).to.equal(2);
      expect(stderr, line).to.include("this deployment has no formats");
    }
  });
});
