import { ContractFactory, type ContractTransaction, MaxUint256 } from "ethers";
import { readFileSync } from "node:fs";
import path from "node:path";
import * as sdk from "../../src/entries/sdk";
import { faucetContract, shopContract } from "../../src/modes/pepemon/sdk/contracts";

const ARTIFACT = path.join(__dirname, "../../artifacts/contracts/test/pepemon/Passerby.sol/Passerby.json");
/** With the local settings, a seed is ready three blocks after its entry. */
const SETTLED_AFTER = 3;
const GAS_LIMIT = 4_000_000;

/** Adds players who each buy a kit, challenge the sender, enter the league, and settle an earlier league battle. */
export async function addCrowd(connection: sdk.Connection, count: number): Promise<void> {
  const { abi, bytecode } = JSON.parse(readFileSync(ARTIFACT, "utf8"));
  const [ppdex, shop, decks] = [faucetContract(connection), shopContract(connection), sdk.decksContract(connection)];
  const [arena, league] = [sdk.arenaContract(connection), sdk.leagueContract(connection)];
  const [[kit], { entryFee }, leagueFee] = await Promise.all([
    sdk.readKits(connection),
    sdk.readArenaTerms(connection),
    sdk.readLeagueFee(connection),
  ]);
  const loan = (await sdk.readLeagueSeason(connection)).house.find(({ onLoan }) => onLoan)?.id as number;
  const [cardCount, deckCount, battleCount] = (
    await Promise.all([sdk.pepemonCardsContract(connection).totalSupply(), decks.deckCount(), league.battleCount()])
  ).map(Number);
  const from = await sdk.accountOf(connection);

  for (let i = 0; i < count; i++) {
    const [pepemonId, ...actionIds] = kit.designIds.map((_, card) => cardCount + i * kit.designIds.length + card + 1);
    const calls: ContractTransaction[] = await Promise.all([
      ppdex.faucet.populateTransaction(),
      ppdex.approve.populateTransaction(shop.target, MaxUint256),
      shop.buyKit.populateTransaction(kit.id, 0),
      decks.createDeck.populateTransaction(kit.name, pepemonId, actionIds),
      arena.makeChallenge.populateTransaction(from, deckCount + i + 1, { value: entryFee }),
      league.enterOnLoan.populateTransaction(1, loan, { value: leagueFee }),
      ...(i < SETTLED_AFTER ? [] : [league.settle.populateTransaction(battleCount + i + 1 - SETTLED_AFTER)]),
    ]);
    const { data } = await new ContractFactory(abi, bytecode).getDeployTransaction(
      calls.map(({ to, data, value = 0n }) => ({ target: to, value, data })),
    );
    const [value, gas] = [entryFee + leagueFee, GAS_LIMIT].map((number) => `0x${number.toString(16)}`);
    await connection.provider.send("eth_sendTransaction", [{ from, data, value, gas }]);
  }
}
