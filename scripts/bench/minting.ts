import type { Signer } from "ethers";
import { ethers } from "hardhat";
import { deployDemmortal, SALE_TERMS } from "../../test/support/demmortal";
import type { BareCollection } from "../../typechain-types";
import { gasOf, type Measurement } from "./measure";

const MINTED = 50;
/** Spread over the run, since ERC721A pays by a card's distance from the last one that was written. */
const SENT_IDS = [5, 10, 15, 20, 25, 30, 35, 40, 45, 50];

type Collection = Pick<BareCollection, "transferFrom">;

async function sendTen(collection: Collection, from: Signer, to: Signer): Promise<number> {
  let gas = 0;
  for (const id of SENT_IDS) gas += await gasOf(collection.transferFrom(from, to, id));
  return gas;
}

/** A new holder mints the first 50 cards and sends ten to one new account: with Demmortal's cards, and its peers'. */
export async function benchMinting(): Promise<Measurement[]> {
  const {
    cards,
    holders: [buyer, receiver],
  } = await deployDemmortal();
  const peer = async (name: "BareCollection" | "BatchCollection") =>
    ((await ethers.deployContract(name)) as unknown as BareCollection).connect(buyer);
  const contenders = [
    {
      key: "fairdeck",
      label: "Demmortal's cards",
      value: SALE_TERMS.price * BigInt(MINTED),
      collection: cards.connect(buyer),
    },
    { key: "openZeppelin", label: "OpenZeppelin's ERC-721", value: 0n, collection: await peer("BareCollection") },
    { key: "erc721a", label: "ERC721A", value: 0n, collection: await peer("BatchCollection") },
  ];
  const measurements: Measurement[] = [];
  for (const { key, label, value, collection } of contenders) {
    const mint50 = await gasOf(collection.mint(MINTED, { value }));
    measurements.push({ kind: "peer", key, label, mint50, transfers10: await sendTen(collection, buyer, receiver) });
  }
  return measurements;
}
