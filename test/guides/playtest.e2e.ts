import { expect } from "chai";
import { computeAddress, id as hashText, isAddress, parseEther, Wallet } from "ethers";
import { readFileSync } from "node:fs";
import { invitationsFormat } from "../../src/core/formats/invitations";
import * as sdk from "../../src/entries/sdk";
import { pepemonCardsContract } from "../../src/modes/pepemon/sdk";
import { fairdeck } from "../support/cli";
import { base64Of, textOf } from "../support/images";
import { readGasPaid } from "../support/ledger";
import { QUICK, type Stage } from "../support/stage";
import { Reader } from "./follow";

const DAY = 86_400;
const [INVITATION, FIRST_GIFT, ENTRY_FEE, POT_FEE] = ["0.05", "0.1", "0.001", "0.0002"].map((eth) => parseEther(eth));
const SECOND_GIFT = parseEther("0.02");
const sum = (amounts: bigint[]) => amounts.reduce((total, amount) => total + amount, 0n);
const addressesIn = (value: unknown): string[] =>
  typeof value === "object" && value ? Object.values(value).flatMap(addressesIn) : isAddress(value) ? [value] : [];

describe("the guide to running a playtest", () => {
  /** Two of the three members come, each with an empty account. */
  const wallets = ["first", "second"].map((name) => new Wallet(hashText(`${name} member`)));
  const members: { connection: sdk.Connection; address: string; accepted: bigint; battles: number }[] = [];
  const kitSale: Partial<Record<"early" | "onTime", string>> = {};
  let reader: Reader;
  let stage: Stage;
  let deployment: sdk.Deployment;
  let keeper: sdk.Connection;
  let opening: bigint;
  let cardId: number;

  const invitations = () => invitationsFormat.parse(readFileSync("invites.csv", "utf8")).invitations;

  async function playAWeek() {
    deployment = JSON.parse(readFileSync("deployment.json", "utf8"));
    keeper = await stage.connect(deployment, 1);
    for (const [index, signer] of wallets.entries()) {
      const connection = await sdk.connect({ ...QUICK, deployment, rpc: stage.node, signer });
      const { amount } = await sdk.acceptInvitation(connection, invitations()[index], signer.address);
      members.push({ connection, address: signer.address, accepted: amount, battles: 0 });
    }
    const lent = (await sdk.readLeagueSeason(keeper)).house.filter(({ onLoan }) => onLoan);
    async function playARound(round: number) {
      for (const [index, member] of members.entries()) {
        await sdk.enterLeague(member.connection, { houseDeckId: lent[(round + index) % lent.length].id });
        member.battles++;
      }
      await stage.mine(3);
      for (const { id } of await sdk.readUnsettledLeagueBattles(keeper)) await sdk.settleLeagueBattle(keeper, id);
    }
    for (let day = 0; day < 7; day++) {
      await playARound(day);
      await stage.wait(DAY);
    }
    // Block hashes decide the battles, and the ending needs a pot that someone has won.
    for (let round = 0; round < 25 && !(await sdk.readLeagueSeason(keeper)).points; round++) await playARound(round);
  }

  /** Nobody plays the new season, so its pot is not won. */
  async function buyTheNewKit() {
    const [{ connection }] = members;
    await sdk.takeFromFaucet(connection);
    const buy = () =>
      sdk.buyKit(connection, "Sprinter").then(({ cardIds }) => (([cardId] = cardIds), "bought"), String);
    kitSale.early = await buy();
    await stage.node.send("evm_mine", [(await sdk.readLeagueSeason(keeper, 2)).start]);
    kitSale.onTime = await buy();
  }

  const asides: Partial<Record<string, () => Promise<void>>> = {
    "fairdeck league fund 0.1": playAWeek,
    "fairdeck league fund 0.02 --season 2": buyTheNewKit,
  };

  before(async () => {
    reader = await Reader.begin();
    stage = reader.stage;
    opening = await stage.node.getBalance(stage.anvil.account(0).address);
    await reader.follow("run-a-playtest.md", (line) => asides[line]?.());
  });
  after(() => reader.end());

  it("counts the week's battles under the studio's own names", () => {
    expect(reader.printed.get("fairdeck league stats"))
      .to.contain(`${members[0].battles + members[1].battles} battles`)
      .and.contain("Critter")
      .and.contain("Ember Fox");
  });

  it("sells the expansion's kit only once it is legal, with its own image", async () => {
    expect(kitSale.early).to.contain("sale");
    expect(kitSale.onTime).to.equal("bought");
    const { name, image } = JSON.parse(textOf(await pepemonCardsContract(keeper).tokenURI(cardId)));
    expect(name).to.contain("Snow Hare");
    expect(textOf(image)).to.contain(base64Of(readFileSync("hare.svg")));
  });

  it("pays players years later what the ending listed, and accounts for every wei", async () => {
    const [operator, settler] = [0, 1].map((index) => stage.anvil.account(index).address);
    const ending = await fairdeck(["end", "--invites", "invites.csv", "--json"], { env: stage.env(0) });
    const { owed, left } = JSON.parse(ending.stdout) as { owed: Record<string, string>[]; left: string[] };
    expect(left).to.eql([]);
    const listed = (address: string) =>
      sum(
        owed.flatMap(({ account, symbol, amount }) =>
          account === address && symbol === "ETH" ? parseEther(amount) : [],
        ),
      );
    await stage.wait(3 * 365 * DAY);
    await expect(sdk.renewLeagueSeason(keeper)).to.be.rejectedWith(/renew/);
    for (const { connection } of members) await sdk.claimLeagueDues(connection);

    const gas = await readGasPaid(stage.node);
    /** What an account has, with all that it paid for gas. */
    const gross = async (address: string) => (await stage.node.getBalance(address)) + (gas.get(address) ?? 0n);
    const links = invitations().map(({ key }) => computeAddress(key));
    const battles = BigInt(members.reduce((total, member) => total + member.battles, 0));
    expect([...gas.keys()]).to.have.members([operator, settler, ...links, ...members.map(({ address }) => address)]);

    expect(sum(members.map(({ address }) => listed(address)))).to.equal(FIRST_GIFT + battles * POT_FEE);
    for (const [index, { address, accepted, battles: own }] of members.entries()) {
      expect(accepted + (await gross(links[index]))).to.equal(INVITATION);
      expect(await gross(address)).to.equal(accepted - BigInt(own) * ENTRY_FEE + listed(address));
    }
    expect(await gross(settler)).to.equal(opening + battles * (ENTRY_FEE - POT_FEE));
    // The operator is out of two invitations, the first prize and the fee for taking the third invitation back.
    expect(await gross(operator)).to.equal(opening - 2n * INVITATION - FIRST_GIFT - (await gross(links[2])));
    expect(await stage.node.getBalance(links[2])).to.be.below(parseEther("0.0001"));
    expect((await sdk.readLeagueSeason(keeper, 2)).pot).to.equal(SECOND_GIFT);
    for (const address of addressesIn(deployment).filter((one) => one !== operator))
      expect(await stage.node.getBalance(address), address).to.equal(0n);
  });
});
