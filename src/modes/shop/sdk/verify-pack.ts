import { getBytes } from "ethers";
import {
  addressesOf,
  CannotCheckError,
  type Collector,
  type Connection,
  forGame,
  readFinalized,
  readSeedStatus,
  requireAll,
  requireAskedFor,
  requireWiring,
  type Verification,
  verifyOnChain,
} from "../../../core/sdk";
import { unlessMissing } from "../../../earlier/missing-functions";
import { earlierShop } from "../../../earlier/shop";
import {
  catalogueContract,
  formatsContract,
  pepemonCardsContract,
  readCatalogue,
  shopContract,
} from "../../pepemon/sdk";
import { packChecker, type PackEvidence, type PackReplay } from "./pack-proof";
import { readPackOdds, readPackOffer } from "./pack-terms";
import { type PackRecord, readPack } from "./packs";

/** What `verifyPack` gives. */
export type PackVerification = Verification<PackEvidence, PackReplay>;

async function requireShopWiring(chain: Connection): Promise<void> {
  const shop = shopContract(chain);
  const { catalogue, cards } = addressesOf(chain, "pepemon");
  requireWiring("the shop's catalogue", await shop.CATALOGUE(), catalogue);
  requireWiring("the shop's cards", await shop.CARDS(), cards);
  requireWiring("the cards' catalogue", await pepemonCardsContract(chain).CATALOGUE(), catalogue);
  requireWiring("the shop's source of chance", await shop.ENTROPY(), chain.deployment.entropy.address);
}

/** It comes from the formats' own contract, so the shop's list of legal designs is checked too. */
async function readFormat(chain: Connection, { formatId }: PackRecord): Promise<PackEvidence["format"]> {
  if (await earlierShop(chain)) return undefined;
  const formats = formatsContract(chain);
  requireWiring("the shop's formats", await shopContract(chain).FORMATS(), await formats.getAddress());
  return { id: formatId, limits: [...getBytes((await formats.format(formatId)).limits)] };
}

/** Designs are only ever added, so the catalogue of that day is the start of today's. */
async function readCatalogueAtPurchase(
  chain: Connection,
  pack: PackRecord,
  limits: number[] = [],
): Promise<PackEvidence["catalogue"]> {
  const size = limits.length || Object.values(pack.rarityCounts).reduce((sum, count) => sum + count);
  const count = Math.min(size, Number(await catalogueContract(chain).designCount()));
  return requireAll("designs", count, await readCatalogue(chain, count)).map(({ name, rarity }) => ({ name, rarity }));
}

/** Leaves out cards that do not exist, which then show as a difference. */
async function readMintedDesigns(chain: Connection, pack: PackRecord): Promise<number[]> {
  const cards = pepemonCardsContract(chain);
  // Cards of earlier releases cannot be burned.
  const minted = Number((await unlessMissing(cards.totalMinted())) ?? (await cards.totalSupply()));
  const existing = pack.cards.map(({ id }) => id).filter((id) => id >= 1 && id <= minted);
  return requireAll("cards of the pack", existing.length, Array.from(await cards.designsOf(existing), Number));
}

function packCollector(connection: Connection, packId: number): Collector<PackEvidence> {
  const { shop, catalogue, cards, formats } = addressesOf(connection, "pepemon");
  return {
    contracts: { Shop: shop, Catalogue: catalogue, PepemonCards: cards, ...(formats && { Formats: formats }) },
    async collect(chain, seedOf) {
      await requireShopWiring(chain);
      const pack = await readPack(chain, packId);
      requireAskedFor("pack", packId, pack);
      const { buyer, ticket, rarityCounts, settledBlock } = pack;
      if (settledBlock === null) throw new CannotCheckError(`pack ${packId} is still sealed`);

      const format = await readFormat(chain, pack);
      const designIds = pack.cards.map(({ designId }) => designId);
      const evidence = {
        shop,
        packId,
        buyer,
        odds: await readPackOdds(chain),
        fixedCommons: (await readPackOffer(chain, pack.formatId)).fixedCommons,
        ...(format && { format }),
        catalogue: await readCatalogueAtPurchase(chain, pack, format?.limits),
        record: { rarityCounts, settledBlock, firstCardId: pack.cards[0]?.id ?? 0, designIds },
        mintedDesignIds: await readMintedDesigns(chain, pack),
      };
      if (pack.status === "opened") return { status: "opened", ...evidence, seed: await seedOf(ticket) };

      const seedStatus = await readSeedStatus(chain, ticket);
      if (seedStatus === "pending") {
        throw new CannotCheckError(`pack ${packId} is recorded as ${pack.status}, but its seed has not expired`);
      }
      const expiry = { source: chain.deployment.entropy.kind, ticket, seedKept: seedStatus === "ready" };
      return { status: pack.status === "refunded" ? "refunded" : "released", ...evidence, expiry };
    },
  };
}

/** Replays a pack, and compares the result with the shop's record and with the cards that were minted. */
export async function verifyPack(connection: Connection, packId: number): Promise<PackVerification> {
  connection = forGame(connection, "pepemon");
  const verification = await verifyOnChain(connection, packChecker, packCollector(connection, packId));
  const { status, record } = verification.proof.evidence;
  if (status === "opened") return verification;

  // A release rests on no seed, so it is as final as its own block.
  const finalized = await readFinalized(connection);
  return { ...verification, final: finalized !== undefined && record.settledBlock <= finalized.number };
}
