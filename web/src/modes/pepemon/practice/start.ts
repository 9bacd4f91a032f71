import { navigate } from "../../../lib/route";
import { randomId } from "../../../lib/storage";

/** Each side is a starter deck's name or a deck code. The link holds the seed, so it always shows the same battle. */
export function startPractice(mine: string, foe: string): void {
  navigate("practice", mine, foe, randomId());
}
