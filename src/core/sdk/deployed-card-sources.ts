import { CARD_SOURCES } from "../../registry/sdk";
import type { CardSource } from "./card-sources";
import type { Connection } from "./connection";

/** The ways in which this deployment sells Pepemon cards. */
export function cardSourcesOf({ deployment }: Connection): CardSource[] {
  return CARD_SOURCES.flatMap(([section, source]) => (deployment[section] ? source : []));
}
