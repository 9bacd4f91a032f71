import { expect } from "chai";
import { concat, id as hashText, parseEther, toBeHex, toQuantity, Wallet, ZeroAddress } from "ethers";
import { readFileSync } from "node:fs";
import { PassThrough } from "node:stream";
import { runCli } from "../../src/cli/run";
import { readTokenBalance, sendWithPayment } from "../../src/core/sdk/erc20";
import { acceptDuels, runRival } from "../../src/demo/rival";
import { FIRST_SET, FORMATS } from "../../src/entries/engine";
import { type KeeperEvent, keeperPass, shippedSettings } from "../../src/entries/ops";
import * as sdk from "../../src/entries/sdk";
import type { Deployment, NetworkSettings } from "../../src/entries/sdk";
import { readEnvelope, sealDeck } from "../../src/modes/tournaments/sdk/envelope";
import { commitmentOf, secretOfText } from "../../src/modes/tournaments/sdk/secret";
import { timelock, unlockRound } from "../../src/modes/tournaments/sdk/timelock";
import { fairdeck, scratchFile } from "../support/cli";
import { serveBeacons, TEST_NETWORK } from "../support/drand";
import { LONG_TIMEOUT_MS } from "../support/effort";
import { openStage, QUICK, type Stage } from "../support/stage";
import { serveTimelock, TEST_TIMELOCK, type TimelockRelay } from "../support/timelock";

const [HOUR, DAY, MARGIN] = [3600, 86_400, 60];
const STAKE = parseEther("10");
const KITS = FORMATS.standard.starters;
/** Enough for the keeper to open them in one batch. */
const PLAYERS = [1, 2, 3, 8];
const KEEPER = 9;
const kitOf = (index: number) => KITS[index % KITS.length];

describe("tournaments, through a free RPC plan", function () {
  this.timeout(LONG_TIMEOUT_MS);

  let stage: Stage;
  let relay: TimelockRelay;
  let deployment: Deployment;
  let reset: () => Promise<void>;
  let events: KeeperEvent[];

  const address = (index: number) => stage.anvil.account(index).address;
  const as = (index: number, options: Partial<sdk.ConnectOptions> = {}) =>
    sdk.connect({
      ...QUICK,
      lagMs: 0,
      deployment,
      rpc: stage.rpc.url,
      signer: stage.anvil.account(index),
      timelockUrls: [relay.url],
      ...options,
    });
  const run = (index: number, line: string, { stdin = "", hasRelay = false } = {}) =>
    fairdeck(
      line.split(" ").map((word) => word.replaceAll("_", " ")),
      {
        stdin,
        env: { ...stage.env(index, deployment), ...(hasRelay && { FAIRDECK_TIMELOCK_URLS: relay.url }) },
      },
    );
  const kitName = (index: number) => kitOf(index).name.replaceAll(" ", "_");

  async function deploy(changes: Partial<NetworkSettings>, players: number[]): Promise<Deployment> {
    const local = shippedSettings("local");
    const tournaments = { ...local.tournaments, marginSeconds: MARGIN, timelockNetwork: TEST_TIMELOCK };
    const record = await stage.deploy({ ...local, demmortal: undefined, league: undefined, tournaments, ...changes });
    for (const index of players) {
      const player = await stage.connect(record, index);
      await sdk.takeFromFaucet(player);
    }
    return record;
  }

  async function jobsAfter(seconds: number, options?: Partial<sdk.ConnectOptions>): Promise<unknown[]> {
    await stage.wait(seconds);
    await stage.mine(3);
    events = [];
    await keeperPass(await as(KEEPER, options), { ...QUICK, onEvent: (event) => events.push(event) });
    expect(events.filter(({ level }) => level === "error")).to.deep.equal([]);
    return events.filter(({ event }) => event === "done").map(({ job }) => job);
  }

  before(async () => {
    stage = await openStage();
    relay = await serveTimelock(async () => Number((await stage.node.getBlock("latest"))?.timestamp));
    deployment = await deploy({}, PLAYERS);
    await sdk.createTournament(await stage.connect(deployment, 0), {
      formatId: 1,
      places: 8,
      stake: STAKE,
      shares: [7000, 3000],
    });
    reset = await stage.snapshot();
  });
  beforeEach(async () => {
    await reset();
    Object.assign(relay, { mood: "honest", aheadSeconds: 0 });
  });
  after(() => (relay.close(), stage.close()));

  it("are opened, played and paid by a keeper while the players are away, and rubbish harms only its owner", async () => {
    for (const index of PLAYERS) await sdk.enterTournament(await as(index), 1, kitOf(index), { stake: STAKE });
    const reader = await as(0);
    const { closesAt, entries } = await sdk.readTournamentDetails(reader, 1);
    const settings = await sdk.readTournamentSettings(reader);
    const malformed = { pepemonId: 1, actionIds: Array.from({ length: 40 }, () => 1) };
    async function lockedTo(player: number, round: number) {
      const lock = (key: Uint8Array) =>
        timelock(settings.timelock, unlockRound(settings.timelock, closesAt) + round, key);
      const { secret, envelope } = await sealDeck(malformed, hashText("signature"), lock);
      return [commitmentOf(reader, 1, address(player), secret), envelope] as const;
    }
    const rubbish = [
      [hashText("noise"), concat(["0x02", ...Array.from({ length: 30 }, (_, i) => hashText(`${i}`))])],
      [entries[0].commitment, await readEnvelope(reader, 1, entries[0])],
      await lockedTo(6, 1000),
      await lockedTo(7, 0),
    ] as const;
    for (const [offset, [hash, envelope]] of rubbish.entries()) {
      const player = await stage.connect(deployment, 4 + offset);
      await sdk.takeFromFaucet(player);
      const call = sdk
        .tournamentsContract(player)
        .enter.populateTransaction(1, STAKE, hash, envelope, { value: sdk.tournamentEntryFee(settings, 3) });
      await sendWithPayment(player, "Entering", call, { token: settings.ppdex, amount: STAKE });
    }
    const nonces = await Promise.all(PLAYERS.map(stage.nonceOf));

    // This RPC has dropped its logs.
    stage.rpc.trouble = (method) => (method === "eth_getLogs" ? { result: [] } : undefined);
    await stage.node.send("evm_mine", [closesAt]);
    expect(await jobsAfter(0)).to.deep.equal([]);
    relay.mood = "forging";
    expect(await jobsAfter(MARGIN + 3)).to.deep.equal([]);
    expect(events.map(({ event }) => event)).to.include("noBeacon");
    relay.mood = "honest";
    expect(await jobsAfter(0)).to.deep.equal(PLAYERS.map(() => "openEntry"));
    expect([
      ...new Set(events.filter(({ event }) => event === "leftSealed").map(({ player }) => player)),
    ]).to.deep.equal([4, 5, 6, 7].map(address));
    expect([...(await jobsAfter(DAY)), ...(await jobsAfter(0))]).to.deep.equal(["startTournament", "settleTournament"]);

    const { status, replay, code } = await sdk.verifyTournament(reader, 1);
    expect([status, code.known]).to.deep.equal(["match", process.env.QUICK_BUILD !== "true"]);
    expect(replay.payouts.slice(0, 4)).to.have.members([
      "0",
      "0",
      ...["12", "28"].map((text) => String(parseEther(text))),
    ]);
    expect(await readTokenBalance(reader, settings.ppdex, String(deployment.tournaments?.tournaments))).to.equal(
      4n * STAKE,
    );
    expect(await Promise.all(PLAYERS.map(stage.nonceOf))).to.deep.equal(nonces);
  });

  it("are opened in one pass behind more rubbish than one look decrypts", async () => {
    const host = await stage.connect(deployment, 0);
    const { tournamentId: id } = await sdk.createTournament(host, { formatId: 1, places: 64, stake: 0n });
    const value = sdk.tournamentEntryFee(await sdk.readTournamentSettings(host), 3);
    for (let count = 0; count < 33; count++) {
      const wallet = new Wallet(hashText(`rubbish ${count}`), stage.node);
      await stage.node.send("anvil_setBalance", [wallet.address, toQuantity(parseEther("1"))]);
      await sdk.tournamentsContract(host).connect(wallet).enter(id, 0, hashText("noise"), "0x", { value });
    }
    await sdk.enterTournament(await as(1), id, kitOf(1), { stake: 0n });
    await stage.node.send("evm_mine", [(await sdk.readTournament(host, id)).closesAt]);
    expect(await jobsAfter(MARGIN + 3)).to.deep.equal(["openEntry"]);
  });

  it("are overdue for `status` while an entry could be opened, or the games begun", async () => {
    for (const index of [1, 2]) await sdk.enterTournament(await as(index), 1, kitOf(index), { stake: STAKE });
    await sdk.enterTournament(await as(3), 1, kitOf(3), { stake: STAKE, opensAlone: true });
    const status = async (hasRelay = true) => {
      const { exitCode, stdout } = await run(0, "status", { hasRelay });
      return [exitCode, stdout.match(/the job \w+ 1|entries of tournament 1 were not checked/)?.[0]];
    };
    await stage.node.send("evm_mine", [(await sdk.readTournament(await as(0), 1)).closesAt + MARGIN + 3]);
    expect(await status()).to.deep.equal([0, undefined]);
    await stage.wait(601);
    expect(await status()).to.deep.equal([1, "the job openEntry 1"]);
    expect(await status(false)).to.deep.equal([0, "entries of tournament 1 were not checked"]);
    await jobsAfter(0);
    await stage.wait(DAY);
    expect(await status()).to.deep.equal([1, "the job startTournament 1"]);
    await jobsAfter(0);
    await jobsAfter(0);
    expect(await status()).to.deep.equal([0, undefined]);
  });

  it("give no list away before opening: every request is the same for another deck, but for the hash and the envelope", async () => {
    const player = await as(1);
    const before = await stage.node.send("evm_snapshot", []);
    const abi = sdk.tournamentsContract(player).interface;

    async function observe(kit: number) {
      const requests: { method: string; to?: string; data?: string }[] = [];
      let everything = "";
      stage.rpc.trouble = (method, params) => {
        const { to, data } = (params[0] ?? {}) as { to?: string; data?: string };
        everything += JSON.stringify(params);
        if (data !== undefined && to) requests.push({ method, to, data });
        return undefined;
      };
      const entry = await sdk.enterTournament(await as(1), 1, kitOf(kit), { stake: STAKE });
      await expect(sdk.openEntry(player, 1, entry.secret)).to.be.rejectedWith("open then");
      const { salt, actionIds } = secretOfText(entry.secret);
      everything += JSON.stringify(await stage.node.send("eth_getTransactionReceipt", [entry.hash]));
      for (const part of [
        salt,
        ...[2, 32].map((width) => concat(actionIds.slice(0, 8).map((id) => toBeHex(id, width)))),
      ]) {
        expect(everything).not.to.contain(part.slice(2));
      }
      const isEntry = (data = "") => data.startsWith(abi.getFunction("enter").selector);
      expect(requests.filter(({ data }) => isEntry(data))).to.have.length(1);
      return requests.map((request) => (isEntry(request.data) ? { ...request, data: request.data?.length } : request));
    }
    const first = await observe(1);
    await stage.node.send("evm_revert", [before]);
    expect(await observe(2)).to.deep.equal(first);
  });

  it("take nothing from a player who would be left without a timelock, or with a deck that is not legal", async () => {
    const [player, nonce] = [await as(1), await stage.nonceOf(1)];
    const refused = (reason: string, connection = player, list = kitOf(1)) =>
      expect(sdk.enterTournament(connection, 1, list, { stake: STAKE })).to.be.rejectedWith(reason);
    await refused(
      "no timelock relay is set, and without one you must come back between",
      await as(1, { timelockUrls: [] }),
    );
    await refused("the deck is not legal in Standard", player, FIRST_SET.starters[0]);
    relay.aheadSeconds = 2 * HOUR;
    await refused("a timelock would hide nothing");
    relay.aheadSeconds = -HOUR;
    await refused("has no recent beacon");
    relay.mood = "forging";
    await refused("no timelock relay gives a valid beacon");

    const declined = await run(1, `tournament enter 1 ${kitName(1)} --stake 10 --yes`, { stdin: "y\n" });
    expect(declined.stderr).to.match(
      /you must come back between .* UTC and .* UTC to open your deck.*\nfairdeck: nothing was paid. To stake without a timelock, add --open-alone/,
    );
    expect((await run(1, `tournament enter 1 ${kitName(1)}`)).stderr).to.contain("agree with --stake 10");
    expect((await run(1, "tournament enter 1 7 --stake 10")).stderr).to.contain("a deck on chain is public");
    expect((await run(1, "tournament create --entry 30")).stderr).to.contain("must be a time with its unit");
    expect(await stage.nonceOf(1)).to.equal(nonce);
  });

  it("are a sealed duel on the command line, opened with only a key or only a secret", async () => {
    const json = async (...args: Parameters<typeof run>) => {
      const { exitCode, stdout, stderr } = await run(args[0], `${args[1]} --json`, args[2]);
      expect(exitCode, stderr).to.equal(0);
      return JSON.parse(stdout);
    };
    const duel = await json(1, `tournament duel ${address(2)} ${kitName(1)} --stake 5 --entry 30m --open-alone`);
    expect(duel).to.include({ tournamentId: 2, unlocksAt: null });
    expect((await run(3, `tournament enter 2 ${kitName(3)} --stake 5 --open-alone`)).stderr).to.contain(
      "is by invitation",
    );
    const { secret, unlocksAt } = await sdk.enterTournament(await as(2), 2, kitOf(2), { stake: parseEther("5") });
    expect(unlocksAt - duel.opening.from).to.be.within(MARGIN, MARGIN + 2);

    expect(await json(1, "tournament open 2")).to.include({ player: address(1) });
    expect(
      await json(3, `tournament open 2 --secret-file ${scratchFile("secret.txt", `\uFEFF${secret}\r\n`)}`),
    ).to.include({ player: address(2) });
    const { tournament: begun, decks } = await json(3, "tournament follow 2 --decks");
    expect([begun.phase, decks[1].pepemon]).to.deep.equal(["playing", kitOf(2).pepemon]);
    await stage.mine(3);
    await json(3, "tournament settle 2 --batch 1");

    const { tournament } = await json(3, "tournament follow 2 --wait");
    expect(tournament.entries[tournament.champion].payout).to.equal("10");
    const file = scratchFile("proof.json", "");
    const { stdout } = await run(3, `verify tournament 2 --save ${file}`);
    expect(stdout)
      .to.contain(`Champion: ${tournament.entries[tournament.champion].player}`)
      .and.contain("matches its replay");
    expect(JSON.parse(readFileSync(file, "utf8")).kind).to.equal("tournament");
    expect((await fairdeck(["verify", "file", file])).stdout).to.contain("gets 100% of the pot");
    expect((await run(3, "tournament replay 2 1 2 --brief")).stdout).to.match(
      /wins after .*\n.* against this foe .*\n.*\n\nThe contract's record agrees/,
    );
    expect(
      (await json(3, `tournament list --player ${address(2)}`)).tournaments.map(({ id }: { id: number }) => id),
    ).to.deep.equal([2]);
    expect((await run(1, "tournament claim")).stdout).to.contain("Nothing waits for you");
  });

  it("play a duel at once, with one signature and three transactions of its creator", async () => {
    let signatures = 0;
    const wallet = stage.anvil.account(1).connect(stage.node);
    const signMessage = (message: string) => (signatures++, stage.anvil.account(1).signMessage(message));
    const [creator, nonce] = [await as(1, { signer: Object.assign(wallet, { signMessage }) }), await stage.nonceOf(1)];
    const terms = await sdk.duelTerms(creator, { formatId: 1, foe: address(2), stake: STAKE });
    const { tournamentId: id, secret, opening, unlocksAt } = await sdk.createAndEnter(creator, terms, kitOf(1));
    expect(Number(unlocksAt) - opening.from).to.be.within(MARGIN, MARGIN + 2);
    expect((await run(2, "todo")).stdout).to.contain(`tournament enter ${id} DECK --stake 10`);

    const accepted = await run(2, `tournament enter ${id} ${kitName(2)} --stake 10`, { hasRelay: true });
    expect(accepted.stdout).to.contain("your deck is open");
    await stage.node.send("evm_setIntervalMining", [1]);
    try {
      const [{ tournament }, foe] = await Promise.all([
        sdk.playEntry(creator, id, { secret, pollingMs: 100 }),
        run(2, `tournament open ${id} --wait`),
      ]);
      expect([tournament.phase, foe.exitCode], foe.stderr).to.deep.equal(["finished", 0]);
    } finally {
      await stage.node.send("evm_setIntervalMining", [0]);
      await stage.node.send("evm_setAutomine", [true]);
    }
    expect([signatures, (await stage.nonceOf(1)) - nonce]).to.deep.equal([1, 3]);
    expect((await stage.node.getBlock("latest"))?.timestamp).to.be.below(opening.from);
  });

  it("are accepted by the demo's rival, who opens at once and passes over a stake that it cannot pay", async () => {
    const visitor = await as(1);
    await sdk.createTournament(
      visitor,
      await sdk.duelTerms(visitor, { formatId: 1, foe: address(2), stake: 2n ** 95n }),
    );
    const terms = await sdk.duelTerms(visitor, { formatId: 1, foe: address(2), stake: STAKE });
    const { tournamentId: id } = await sdk.createAndEnter(visitor, terms, kitOf(1));
    const [stop, warnings] = [new AbortController(), [] as string[]];
    const onMined = (step: string) => void (step.startsWith("Opening") && stop.abort());
    const warn = (line: string) => (warnings.push(line), stop.abort());
    await runRival(await as(2, { onMined }), stop.signal, warn, [acceptDuels]);
    const { phase, entries } = await sdk.readTournamentDetails(visitor, id);
    expect([warnings, phase, entries.map(({ isOpen }) => isOpen)]).to.deep.equal([[], "opening", [false, true]]);
  });

  it("refuse a duel that cannot be made before the wallet is asked for anything", async () => {
    const signMessage = () => Promise.reject(new Error("asked to sign"));
    const creator = await as(1, { signer: Object.assign(stage.anvil.account(1).connect(stage.node), { signMessage }) });
    const nonce = await stage.nonceOf(1);
    const wrong = [
      [{ stake: parseEther("1000000") }, "this needs 1000000 PPDEX"],
      [{ foe: ZeroAddress }, "the zero address cannot be invited"],
      [{ openingSeconds: 5 }, "opening must last"],
      [{ games: 2 }, "1, 3 or 5 games"],
    ] as const;
    for (const [changes, reason] of wrong) {
      const terms = await sdk.duelTerms(creator, { formatId: 1, foe: address(2), stake: STAKE, ...changes });
      await expect(sdk.createAndEnter(creator, terms, kitOf(1))).to.be.rejectedWith(reason);
    }
    expect(await stage.nonceOf(1)).to.equal(nonce);
  });

  it("are opened by any visitor once the timelock has run out", async () => {
    const { unlocksAt, opening } = await sdk.enterTournament(await as(1), 1, kitOf(1), { stake: STAKE });
    await sdk.enterTournament(await as(2), 1, kitOf(2), { stake: STAKE, opensAlone: true });
    const openAll = () => run(5, "tournament open 1 --all --json", { hasRelay: true });
    await stage.node.send("evm_mine", [opening.from]);
    expect((await openAll()).stdout).to.contain("are timelocked until");
    await stage.node.send("evm_mine", [unlocksAt]);
    const { opened, leftSealed } = JSON.parse((await openAll()).stdout);
    expect([opened.length, opened[0].player, leftSealed]).to.deep.equal([1, address(1), [address(2)]]);
  });

  for (const [id, line] of [
    [1, () => `tournament enter 1 ${kitName(1)} --stake 10`],
    [2, () => `tournament duel ${address(2)} ${kitName(1)}`],
  ] as const) {
    it(`show the secret of an entry in tournament ${id} before it is sent, and keep stdout one JSON value`, async () => {
      const [stdout, stderr] = [new PassThrough(), new PassThrough()];
      let shownByLastSend = "";
      stage.rpc.trouble = (method) =>
        void (method === "eth_sendRawTransaction" && (shownByLastSend += stderr.read() ?? ""));
      const args = `${line()} --open-alone --json`.split(" ").map((word) => word.replaceAll("_", " "));
      expect(await runCli(args, { env: stage.env(1, deployment), stdin: new PassThrough(), stdout, stderr })).to.equal(
        0,
      );
      const { tournamentId, secret } = JSON.parse(String(stdout.read()));
      expect(tournamentId).to.equal(id);
      expect(shownByLastSend).to.contain(`\n  ${secret}\n`);
    });
  }

  it("say why there is nothing to settle before their decks are open", async () => {
    for (const index of [1, 2]) await sdk.enterTournament(await as(index), 1, kitOf(index), { stake: STAKE });
    const early = await run(3, "tournament settle 1 --wait --json");
    expect([early.exitCode, JSON.parse(early.stdout).transactions]).to.deep.equal([0, []]);
    expect(early.stderr).to.match(
      /^Nothing to settle yet: tournament 1 takes entries until .* UTC\. --wait waits only for its seed\.\n$/,
    );
    await stage.wait(HOUR);
    expect((await run(3, "tournament settle 1")).stderr).to.match(
      /^Nothing to settle yet: tournament 1 opens its decks until .*: 0 of 2 are open\.\n$/,
    );
  });

  it("are opened through the timelock by a player whose wallet signs differently each time", async () => {
    let signatures = 0;
    const signMessage = async () => hashText(String(signatures++));
    const player = await as(1, { signer: Object.assign(stage.anvil.account(1).connect(stage.node), { signMessage }) });
    await sdk.enterTournament(player, 1, kitOf(1), { stake: STAKE });
    const { opening } = await sdk.enterTournament(await as(2), 1, kitOf(2), { stake: STAKE, opensAlone: true });
    await stage.node.send("evm_mine", [opening.from]);
    await expect(sdk.openEntry(player, 1)).to.be.rejectedWith("give the secret that entering showed");
    await stage.wait(MARGIN + 3);
    expect(await sdk.openEntry(player, 1)).to.include({ player: address(1) });
  });

  it("are called off by the keeper when the seed expires, or only one player came", async () => {
    const { tournamentId: lone } = await sdk.createTournament(await as(0), { formatId: 0, places: 2 });
    await sdk.enterTournament(await as(3), lone, kitOf(3), { stake: 0n, opensAlone: true });
    for (const index of [1, 2])
      await sdk.enterTournament(await as(index), 1, kitOf(index), { stake: STAKE, opensAlone: true });
    await stage.wait(HOUR + 60);
    for (const index of [1, 2]) await sdk.openEntry(await as(index), 1);
    await sdk.settleTournament(await as(1), 1);
    // With no history contract, a hash lasts 256 blocks.
    await stage.node.send("anvil_setCode", ["0x0000F90827F1C53a10cb7A02335B175320002935", "0x"]);
    await stage.mine(260);
    expect(await jobsAfter(0)).to.have.members(["releaseTournament", "startTournament"]);
    expect(await sdk.readLiveTournaments(await as(0))).to.deep.equal([]);
  });

  it("are played under drand too", async () => {
    const beacons = await serveBeacons();
    const entropy = { kind: "drand", leadSeconds: 60, waitSeconds: DAY, network: TEST_NETWORK } as const;
    const options = { deployment: await deploy({ entropy }, [1, 2]), drandUrls: [beacons.url], payUnverified: true };
    try {
      await sdk.createTournament(
        await as(1, options),
        await sdk.duelTerms(await as(1, options), { formatId: 1, foe: address(2) }),
      );
      for (const index of [1, 2]) await sdk.enterTournament(await as(index, options), 1, kitOf(index), { stake: 0n });
      expect(await jobsAfter(HOUR + MARGIN + 3, options)).to.deep.equal(["openEntry", "openEntry"]);
      expect(await jobsAfter(63, options)).to.deep.equal(["submitBeacon", "settleTournament"]);
      const { status, proof } = await sdk.verifyTournament(await as(1, options), 1);
      expect([status, proof.evidence.seed?.source]).to.deep.equal(["match", "drand"]);
    } finally {
      beacons.close();
    }
  });

  it("are said to be missing on a deployment without them", async () => {
    const env = stage.env(1, { ...deployment, tournaments: undefined });
    const kit = kitOf(1).name;
    const commands = [
      ["list"],
      ["create"],
      ["duel", address(2), kit],
      ["enter", "1", kit],
      ["open", "1"],
      ["follow", "1"],
      ["settle", "1"],
      ["claim"],
    ];
    for (const args of [...commands.map((words) => ["tournament", ...words]), ["verify", "tournament", "1"]]) {
      const lead = args[0] === "verify" ? "cannot check: " : "";
      const stderr = `fairdeck: ${lead}this deployment has no tournaments: it was made before them, or without them\n`;
      expect(await fairdeck(args, { env }), args.join(" ")).to.deep.equal({ exitCode: 2, stdout: "", stderr });
    }
  });
});
