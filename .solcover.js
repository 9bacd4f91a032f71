// eslint-disable-next-line @typescript-eslint/no-require-imports -- solidity-coverage loads this file as CommonJS
const { readFileSync } = require("node:fs");

const MIN_BRANCH_PERCENT = 95;

// Coverage traces every opcode, which is too slow for the tests that work in bulk.
const BULK =
  /random (calls|sequences|purchases)|random bytes as|invariants|the engine's|365 draws|LazyShuffle|dealing|same chance|longest|fullest hands|all 500 turns|follows the odds|tiny decks/;

function requireBranchesCovered() {
  const { covered, total } = JSON.parse(readFileSync("coverage/coverage-summary.json", "utf8")).total.branches;
  if (total === 0 || covered * 100 < total * MIN_BRANCH_PERCENT)
    throw new Error(`${covered} of ${total} branches are covered, which is under ${MIN_BRANCH_PERCENT}%.`);
}

module.exports = {
  skipFiles: ["test"],
  mocha: { grep: BULK, invert: true },
  istanbulReporter: ["text", "html", "json-summary"],
  onIstanbulComplete: requireBranchesCovered,
};
