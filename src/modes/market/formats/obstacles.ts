/** In the order of the Solidity enum. Each ends a sentence that begins with a card's name. */
export const OBSTACLE_TEXTS = {
  none: "is for sale",
  notListed: "is not for sale: it was sold, its listing was cancelled, or it was never listed",
  expired: "is no longer for sale: its listing has expired",
  moved: "is no longer for sale: it has left the seller since it was listed",
  changed: "is no longer for sale: it was upgraded, or its reveal has begun, since it was listed",
  notApproved: "cannot be bought: its seller no longer lets Seaport move it",
  holderOnly: "cannot be traded for up to a day, because a craft piece was claimed or POTL was spent with it",
  noOrder: "cannot be bought until it is listed again: its Seaport order is missing, or the royalty has changed",
  refusesEther: "cannot be bought: its seller's account refuses ETH",
} as const;

/** Why a listing cannot be bought, or "none". */
export type Obstacle = keyof typeof OBSTACLE_TEXTS;
export const OBSTACLES = Object.keys(OBSTACLE_TEXTS) as Obstacle[];
