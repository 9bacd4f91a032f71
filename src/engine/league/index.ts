export { type HouseDeckList, rateHouseDecks, STANDARD_HOUSE } from "./house";
export { type HouseRating, type LeagueFoe, leaguePool, type LeagueWin, pickLeagueFoe } from "./pool";
export { leaguePrizes, type LeagueStanding, rankLeague } from "./prizes";
export { leagueRatingAfter, type LeagueResult } from "./ratings";
