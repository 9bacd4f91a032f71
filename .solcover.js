// Coverage traces every opcode, which is too slow for the art and for the tests that play games in bulk.
const BULK =
  /random calls|invariants|the engine's|365 draws|LazyShuffle|dealing|same chance|longest|follows the odds|tiny decks/;

module.exports = {
  skipFiles: ["test", "art", "demmortal/art", "pepemon/art"],
  mocha: { grep: BULK, invert: true },
  istanbulReporter: ["text", "html", "json-summary"],
};
