import { EARLIER_LEAGUE_ERRORS } from "../../earlier/league/formats";
import { EARLIER_ARENA_ERRORS } from "../../earlier/arena/formats";
import { MODE_REVERTS } from "../formats";
import { count, eth, percent, quoted, type RevertMessages, time } from "../formats/revert-messages";

const SOLIDITY: RevertMessages = {
  Error: ({ value }) => `a contract refused the call, and said ${quoted(value)}`,
  Panic: ({ value }) =>
    value === 0x11n
      ? "a number is too large or too small for the contract's arithmetic"
      : `a contract stopped on one of Solidity's own checks, with panic code ${value}`,
};

/** OpenZeppelin's, solady's and the BLS library's. An ERC-20 error does not say which token, so its amounts cannot be shown. */
const LIBRARIES: RevertMessages = {
  BNAddFailed: () => "the beacon could not be checked: adding two curve points failed, perhaps for lack of gas",
  DeploymentFailed: () => "the deck could not be stored, most likely because the transaction had too little gas",
  ERC20InsufficientAllowance: () => "the token's approval is too small for this payment: approve it, and try again",
  ERC20InsufficientBalance: () => "the account holds too little of the token for this payment: get more, and try again",
  ERC20InvalidApprover: ({ approver }) => `${approver} cannot approve the spending of tokens`,
  ERC20InvalidReceiver: ({ receiver }) => `tokens cannot be sent to ${receiver}`,
  ERC20InvalidSender: ({ sender }) => `tokens cannot be sent from ${sender}`,
  ERC20InvalidSpender: ({ spender }) => `${spender} cannot be approved to spend tokens`,
  ERC2981InvalidDefaultRoyalty: ({ numerator }) => `a royalty of ${percent(numerator)} is more than the whole price`,
  ERC2981InvalidDefaultRoyaltyReceiver: ({ receiver }) => `royalties cannot be paid to ${receiver}`,
  ERC2981InvalidTokenRoyalty: ({ tokenId }) => `the royalty of card ${tokenId} would be more than the whole price`,
  ERC2981InvalidTokenRoyaltyReceiver: ({ tokenId, receiver }) =>
    `the royalties of card ${tokenId} cannot be paid to ${receiver}`,
  ERC721IncorrectOwner: ({ sender, tokenId, owner }) => `card ${tokenId} is held by ${owner}, not by ${sender}`,
  ERC721InsufficientApproval: ({ operator, tokenId }) =>
    `${operator} does not hold card ${tokenId}, and is not approved to move it`,
  ERC721InvalidApprover: ({ approver }) => `${approver} does not hold the card, and so cannot approve its transfer`,
  ERC721InvalidOperator: ({ operator }) => `${operator} cannot be approved to move cards`,
  ERC721InvalidOwner: ({ owner }) => `${owner} cannot hold cards`,
  ERC721InvalidReceiver: ({ receiver }) => `${receiver} cannot receive cards`,
  ERC721InvalidSender: ({ sender }) => `a card cannot be sent from ${sender}`,
  ERC721NonexistentToken: ({ tokenId }) => `card ${tokenId} was never minted, or is burned`,
  FailedCall: () => "the receiver did not accept the ETH",
  InsufficientBalance: ({ balance, needed }) => `the contract holds ${eth(balance)}, and must pay ${eth(needed)}`,
  InvalidDSTLength: () => "the beacon could not be checked: the signature's domain tag is too long",
  InvalidFieldElement: () => "the beacon could not be checked: one of its numbers is outside the curve's field",
  MapToPointFailed: () => "the beacon could not be checked: its round maps to no point of the curve",
  ModExpFailed: () => "the beacon could not be checked: an exponentiation failed, perhaps for lack of gas",
  OwnableInvalidOwner: ({ owner }) => `${owner} cannot be made the owner`,
  OwnableUnauthorizedAccount: ({ account }) =>
    `${account} is not the owner, or is not the account to which ownership was offered`,
  ReentrancyGuardReentrantCall: () => "the contract was called again while it was still moving tokens",
  SafeCastOverflowedUintDowncast: ({ bits, value }) =>
    `${value} is too large for the contract, which keeps it in ${bits} bits`,
  SafeERC20FailedOperation: ({ token }) => `the token at ${token} did not make the transfer`,
};

const COMMON: RevertMessages = {
  NameIsNotUtf8: ({ byteIndex }) => `the name is not valid UTF-8 from its byte ${Number(byteIndex) + 1} on`,
  NameLengthOutOfRange: ({ length, maxLength }) =>
    length === 0n
      ? "the name is empty, and needs at least one character"
      : `the name is too long: it takes ${length} bytes of UTF-8, and the most is ${maxLength}`,
  ColourCountIsWrong: ({ count: given }) => `a brand has two colours or none, not ${given}`,
  LinkIsNotWeb: ({ link }) => `a collection's link must be a web address, not ${quoted(link)}`,
  TermOutOfRange: ({ term, value, least, most }) => `${term} must be from ${least} to ${most}, not ${value}`,
  NotAContract: ({ account }) => `there is no contract at ${account}`,
  ReceiverIsZero: () => "a payment cannot be sent to the zero address",
};

const IMAGES: RevertMessages = {
  AlreadyHandedOver: ({ authority }) => `the right to add images has already been handed to the owner of ${authority}`,
  BaseUrlIsNotAllowed: ({ baseUrl }) => `a base URL must be on https or ipfs, and ${quoted(baseUrl)} is not`,
  ImageIsFixed: ({ subject }) => `${quoted(subject)} has its image already, which can never change`,
  ImageIsIncomplete: ({ subject }) => `the image of ${quoted(subject)} needs both a file name and a hash`,
  NotCurator: ({ account }) => `only the game's owner may add an image, and that is not ${account}`,
  SvgSizeOutOfRange: ({ subject, size, maxSize }) =>
    `the SVG of ${quoted(subject)} must have 1 to ${maxSize} bytes to be stored on chain, not ${size}`,
};

const CHANCE: RevertMessages = {
  BeaconIsNotValid: ({ round }) => `the signature is not drand's for round ${round}`,
  BeaconPeriodIsZero: () => "a drand round must last at least one second",
  BlockHashIsNotRandomOnArbitrum: ({ chainId }) =>
    `chain ${chainId} is an Arbitrum chain, whose block hashes can be predicted: use drand`,
  DelayIsZero: () => "a seed must come at least one block after its commitment",
  GenesisIsInTheFuture: ({ genesisTime }) => `drand's genesis time, ${genesisTime}, is later than the chain's clock`,
  LeadIsShorterThanOneRound: ({ leadSeconds, periodSeconds }) =>
    `a lead of ${count(leadSeconds, "second")} is shorter than a drand round, which takes ${periodSeconds}`,
  NoticeAlreadyPosted: ({ postedAt }) => `a notice that drand has stopped has stood since ${time(postedAt)}`,
  PublicKeyIsNotOnTheCurve: () => "the drand public key is not a point of the curve",
  RoundIsZero: () => "there is no drand round 0: rounds count from 1",
  SeedExpired: ({ ticket }) =>
    `the seed of ticket ${ticket} has expired, so its game can only be voided, released or committed anew`,
  SeedHasNotExpired: ({ ticket }) => `the seed of ticket ${ticket} has not expired, so its game can only be settled`,
  SeedPending: ({ ticket }) => `the seed of ticket ${ticket} has not come yet`,
  WaitIsTooShort: ({ waitSeconds, minSeconds }) =>
    `a beacon must be awaited for at least ${count(minSeconds, "second")}, not ${waitSeconds}`,
};

/** Errors that a library raises from assembly, so that no contract's ABI lists them. */
export const UNLISTED_ERRORS = ["error DeploymentFailed()", ...EARLIER_LEAGUE_ERRORS, ...EARLIER_ARENA_ERRORS];

/** What to tell a user of each error that a contract can raise, by the error's name. */
export const REVERT_MESSAGES: RevertMessages = {
  ...SOLIDITY,
  ...LIBRARIES,
  ...COMMON,
  ...IMAGES,
  ...CHANCE,
  ...MODE_REVERTS,
};
