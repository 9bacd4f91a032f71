/** Every player's first rating, in each season of the league and in an earlier arena. */
export const START_RATING = 1200;
export const RATING_FLOOR = 100;
/** The most points that one battle moves. */
export const ELO_K = 32;

/** The rating points that a win gains. */
export const eloGain = (rating: number, foeRating: number) =>
  Math.round(ELO_K / (1 + 10 ** ((rating - foeRating) / 400)));
