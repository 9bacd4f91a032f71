import { arenaOps } from "../modes/arena/ops";
import { demmortalOps } from "../modes/demmortal/ops";
import { REVEAL_BATCH_SIZE } from "../modes/demmortal/sdk/sale";
import { leagueOps } from "../modes/league/ops";
import { marketOps } from "../modes/market/ops";
import { pepemonOps } from "../modes/pepemon/ops";
import { shopOps } from "../modes/shop/ops";
import { tournamentOps } from "../modes/tournaments/ops";

/** They are deployed in this order. */
export const MODE_OPS = [demmortalOps, pepemonOps, arenaOps, shopOps, leagueOps, tournamentOps, marketOps];

/** The most items in one of the keeper's jobs, unless the operator says otherwise. */
export const BATCH_SIZES = { revealBatch: REVEAL_BATCH_SIZE, packBatch: 25 };
