import { TypedDataEncoder, ZeroAddress, ZeroHash } from "ethers";
import { checkWires, compareWires, type Inspection, type Inspector, listOf } from "../../../core/sdk";
import { collectionNumber } from "../formats/listing";
import { CANONICAL_SEAPORT } from "../formats/mode";
import { marketAddresses, marketContract, readTradedCollections, seaportContract } from "./contracts";
import { collectionTitle } from "./names";
import { moneyItem, ORDER_TYPES, orderOf, paymentItems, seaportDomain } from "./orders";

/** A copy's code hash leaves out its immutable values. With others than Seaport's own, a signature could mean another order. */
async function checkCopyOfSeaport({ chain, problems }: Inspection): Promise<void> {
  const [seaport, address] = [seaportContract(chain), marketAddresses(chain).seaport];
  const sample = orderOf(chain, {
    offerer: address,
    offer: [moneyItem(chain, "eth", 1n)],
    consideration: paymentItems(chain, "eth", [{ receiver: address, amount: 1n }]),
    endTime: 1,
    zoneHash: ZeroHash,
    salt: 0n,
    counter: 0n,
  });
  // A rehearsal's chain has another id than the record.
  const domain = seaportDomain((await chain.provider.getNetwork()).chainId, address);
  const [{ domainSeparator }, orderHash] = await Promise.all([seaport.information(), seaport.getOrderHash(sample)]);
  const isTrue =
    domainSeparator === TypedDataEncoder.hashDomain(domain) &&
    orderHash === TypedDataEncoder.hashStruct("OrderComponents", ORDER_TYPES, sample);
  if (!isTrue) problems.push(`Seaport at ${address} does not hash orders as Seaport 1.6 does.`);
}

export const marketInspector: Inspector = {
  async check(inspection) {
    const { chain } = inspection;
    const { demmortal, pepemon } = chain.deployment;
    const { seaport } = marketAddresses(chain);
    const cardsOf = marketContract(chain).cardsOf;
    const found = {
      "Demmortal cards": await cardsOf(collectionNumber("demmortal")),
      "craft pieces": await cardsOf(collectionNumber("pieces")),
      "Pepemon cards": await cardsOf(collectionNumber("pepemon")),
    };
    // A market may leave Demmortal out, as one that was added to an earlier release must.
    const lottery = found["Demmortal cards"] === ZeroAddress ? undefined : demmortal;
    const expected = {
      "Demmortal cards": lottery?.cards,
      "craft pieces": lottery?.drops,
      "Pepemon cards": pepemon?.cards,
    };
    compareWires(inspection, "Market", found, expected);
    await checkWires(inspection, "Market", { SEAPORT: seaport, PPDEX: pepemon?.ppdex });
    if (seaport !== CANONICAL_SEAPORT) await checkCopyOfSeaport(inspection);
  },
  async describe({ chain, terms, powers }) {
    const { seaport } = marketAddresses(chain);
    const traded = await readTradedCollections(chain);
    const whose = seaport === CANONICAL_SEAPORT ? "OpenSea's Seaport 1.6" : "A copy of Seaport 1.6";
    terms.push(
      `The market trades ${listOf(traded.map((name) => collectionTitle(chain.deployment, name)))}, with no fee but their royalties.`,
      `${whose}, at ${seaport}, settles its trades.`,
    );
    if (chain.deployment.demmortal && !traded.includes("demmortal")) {
      terms.push(
        "It does not trade Demmortal's cards or pieces, since those of an earlier release cannot tell it that one has moved.",
      );
    }
    if (await marketContract(chain).COUNTS_BY_ACCOUNT()) {
      terms.push(
        "Its Pepemon cards are of an earlier release, so all of an account's listings end when any one card leaves it.",
      );
    }
    powers.push("Nobody owns the market or Seaport.");
  },
};
