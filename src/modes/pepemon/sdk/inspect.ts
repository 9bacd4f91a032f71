import {
  addressesOf,
  checkIllustrator,
  checkWires,
  countOf,
  describeOwner,
  doubtAccount,
  doubtShare,
  type Inspector,
  showBps,
} from "../../../core/sdk";
import { describeArtwork } from "../../../core/sdk/artwork";
import { catalogueContract, pepemonCardsContract } from "./contracts";

export const pepemonInspector: Inspector = {
  async check(inspection) {
    const { catalogue, cards, decks, renderer, formats, shop } = addressesOf(inspection.chain, "pepemon");
    await checkWires(inspection, "PepemonCards", { CATALOGUE: catalogue, RENDERER: renderer, shop });
    await checkWires(inspection, "Decks", { CARDS: cards, CATALOGUE: catalogue });
    if (formats) await checkWires(inspection, "Formats", { DECKS: decks, CARDS: cards, CATALOGUE: catalogue });
    await checkIllustrator(inspection, "Pepemon");
  },
  async describe(description) {
    const { chain, terms, doubts } = description;
    const designs = Number(await catalogueContract(chain).designCount());
    const [receiver, bps] = await pepemonCardsContract(chain).royaltyInfo(1, 10_000);
    terms.push(
      `Pepemon has ${countOf(designs, "card design")}, and none can be changed or removed.`,
      `Its royalty is ${showBps(Number(bps))}, and goes to ${receiver}.`,
    );
    doubts.push(...doubtShare("Pepemon's royalty", Number(bps)), ...doubtAccount(chain.deployment, receiver));
    const { catalogue, cards, renderer } = addressesOf(chain, "pepemon");
    const can = "add designs, formats and house decks, and plan or stop the league's next seasons";
    await describeOwner(description, catalogue, "Pepemon's catalogue", can);
    await describeOwner(description, cards, "Pepemon's cards", "edit the collection's page on marketplaces");
    await describeArtwork(description, { game: "Pepemon", renderer });
  },
};
