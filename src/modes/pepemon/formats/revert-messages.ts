import { count, eth, quoted, type RevertMessages, time } from "../../../core/formats/revert-messages";
import { RARITIES } from "../engine";

export const reverts: RevertMessages = {
  CallerIsNotShop: ({ caller }) => `only the shop can mint or burn cards, and ${caller} is not the shop`,
  CardIsNotAction: ({ cardId }) => `card ${cardId} is a Pepemon, and cannot be one of a deck's action cards`,
  CardIsNotPepemon: ({ cardId }) => `card ${cardId} is an action card, and cannot be a deck's Pepemon`,
  CardListedTwice: ({ cardId }) => `the deck lists card ${cardId} twice`,
  CardNotHeld: ({ cardId, player }) => `the deck needs card ${cardId}, which ${player} does not hold`,
  CardsNotAscending: ({ cardId }) => `a deck's cards must be listed by rising id, and card ${cardId} comes too late`,
  CatalogueIsFull: ({ maxDesigns }) => `the catalogue has room for only ${count(maxDesigns, "design")} in all`,
  DeckSizeOutOfRange: ({ size, minSize, maxSize }) =>
    `a deck needs ${minSize} to ${maxSize} action cards, and this one has ${size}`,
  DesignFieldNotUsed: ({ design, field }) =>
    `design ${quoted(design)} sets ${quoted(field)}, which its kind of card does not use`,
  DesignFieldOutOfRange: ({ design, field, value }) =>
    `design ${quoted(design)} cannot have ${value} as its ${quoted(field)}`,
  NoSuchDesignOfRarity: ({ rarity, index }) =>
    `the catalogue has no ${RARITIES[Number(rarity)]} design at index ${index}`,
  NotDeckOwner: ({ deckId, account }) => `deck ${deckId} does not belong to ${account}`,
  NothingToMint: () => "at least one card must be minted",
  ShopAlreadySet: ({ shop }) => `the cards already have their shop, ${shop}, which cannot be changed`,
  ShopIsZero: () => "the shop cannot be the zero address",
  SpecialCardNeedsEffect: ({ design }) => `design ${quoted(design)} is a special card, and needs an effect`,
  PierceIsForSpecialOffense: ({ design }) =>
    `design ${quoted(design)} pierces a defense, which only a special offense card can`,
  StrongCannotDependOnMove: ({ design }) =>
    `design ${quoted(design)} chooses the strong move, so its condition cannot depend on the move`,
  StrongIsForSpecialOffense: ({ design }) =>
    `design ${quoted(design)} chooses the strong move, which only a special offense card can`,
  TooManyAccounts: ({ maxAccounts }) =>
    `${count(maxAccounts, "account")} have held cards, and there is no room for another`,
  UnknownDeck: ({ deckId }) => `there is no deck ${deckId}`,
  UnknownDeckVersion: ({ versionId }) => `there is no deck version ${versionId}`,
  UnknownDesign: ({ designId }) => `there is no design ${designId}`,
  UnknownFormat: ({ formatId }) => `there is no format ${formatId}`,
  IllegalDeck: ({ design, held, allowed }) =>
    `the deck holds ${held} of ${quoted(design)}, and the format allows ${allowed || "none"}`,
  NotCatalogueOwner: ({ account }) =>
    `only the catalogue's owner may add a format, a house deck or a season, and that is not ${account}`,
  FormatSizeOutOfRange: ({ size, designCount }) =>
    `a format has limits for 1 to ${count(designCount, "design")}, not ${size}`,
  LimitTooHigh: ({ designId, limit, maxCopies }) =>
    `a format allows at most ${maxCopies} copies of design ${designId}, not ${limit}`,
  NothingOwed: ({ account }) => `nothing is owed to ${account}`,
  ReceiverRefusedFees: ({ to }) => `${to} did not accept the ETH: claim it to another address`,
  StakeArrivedInexactly: () => "the token moved a different amount from the stake, so it cannot be staked on a battle",
  WrongEntryFee: ({ sent, entryFee }) => `the entry fee is exactly ${eth(entryFee)}, and ${eth(sent)} was sent`,
  FaucetAmountIsZero: () => "the faucet must give some PPDEX",
  FaucetCooldownIsZero: () => "the faucet must make an account wait at least one second",
  FaucetCoolingDown: ({ nextTime }) => `this account can use the faucet again on ${time(nextTime)}`,
};
