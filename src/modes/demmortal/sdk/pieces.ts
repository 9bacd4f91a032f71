import { ZeroAddress } from "ethers";
import { addressesOf, atLatestBlock, type Connection, readPages } from "../../../core/sdk";
import { dropsContract } from "./contracts";
import { readCraftDrops } from "./drops";
import { demmortalLens, idsOfBits } from "./lens";
import { readDemmortalCollection } from "./sale";

const IDS_PER_DROP = 10_000;
/** A page stays well within the gas that a node allows one call. */
const CARDS_PER_LENS_PAGE = 2000;

/** One token of the craft collection. */
export interface CraftPiece {
  /** Its token id. */
  id: number;
  dropId: number;
  dropName: string;
  /** The Smith that earned it, whoever holds that card now. */
  cardId: number;
}

/** The drop and the Smith that a piece's id stands for. */
export function originOfPiece(id: number): Pick<CraftPiece, "dropId" | "cardId"> {
  const dropId = Math.floor((id - 1) / IDS_PER_DROP);
  return { dropId, cardId: id - dropId * IDS_PER_DROP };
}

function smithsOfPiecesHeld(chain: Connection, holder: string, dropId: number, minted: number): Promise<number[]> {
  const { drops } = addressesOf(chain, "demmortal");
  return readPages(minted, CARDS_PER_LENS_PAGE, async (offset, count) =>
    idsOfBits(await demmortalLens(chain).piecesHeld(drops, holder, dropId, offset, count), offset, count),
  );
}

/**
 * The craft pieces that an account holds now, whoever's Smith earned them, by ascending id.
 *
 * @example
 * for (const { dropName, cardId } of await readCraftPieces(connection, holder)) console.log(`${dropName} #${cardId}`);
 */
export async function readCraftPieces(connection: Connection, holder: string): Promise<CraftPiece[]> {
  if (holder === ZeroAddress) return [];
  const chain = await atLatestBlock(connection);
  const balance = Number(await dropsContract(chain).balanceOf(holder));
  if (balance === 0) return [];

  const [{ minted }, drops] = await Promise.all([readDemmortalCollection(chain), readCraftDrops(chain)]);
  const pieces: CraftPiece[] = [];
  for (const { id: dropId, name: dropName, delivered } of drops) {
    if (delivered === 0 || pieces.length === balance) continue;
    const cardIds = await smithsOfPiecesHeld(chain, holder, dropId, minted);
    pieces.push(...cardIds.map((cardId) => ({ id: dropId * IDS_PER_DROP + cardId, dropId, dropName, cardId })));
  }
  return pieces;
}
