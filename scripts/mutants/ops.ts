import type { Mutant } from "./mutant";

const DRAND = { file: "contracts/entropy/DrandEntropy.sol", tests: ["test/contracts/entropy/drand-entropy.test.ts"] };

export const mutants: Mutant[] = [
  {
    ...DRAND,
    name: "a round without a beacon gives a zero seed",
    find: "if (seed != 0) return seed;",
    replace: "if (ticket != 0) return seed;",
    fault: 3,
  },
  {
    ...DRAND,
    name: "an empty signature is hashed into a seed",
    find: "return _hasBeacon(ticket) ? keccak256",
    replace: "return ticket != 0 ? keccak256",
    fault: 3,
  },
  {
    ...DRAND,
    name: "a commitment has no lead time",
    find: "block.timestamp + LEAD_SECONDS - GENESIS_TIME",
    replace: "block.timestamp - GENESIS_TIME",
    fault: 4,
  },
  {
    ...DRAND,
    name: "the committed round is rounded down",
    find: "(sinceGenesis + PERIOD_SECONDS - 1) / PERIOD_SECONDS",
    replace: "sinceGenesis / PERIOD_SECONDS",
    fault: 4,
  },
  {
    ...DRAND,
    name: "any point of the curve is a beacon",
    find: "return holds && ran;",
    replace: "return holds || ran;",
    fault: 1,
  },
  {
    ...DRAND,
    name: "a notice ends the games without the wait",
    find: "uint256(noticeTime) + WAIT_SECONDS",
    replace: "uint256(noticeTime)",
    fault: 2,
  },
  {
    name: "the verifier takes any signature",
    file: "src/core/sdk/drand/bls.ts",
    find: "Fp12.eql(bn254.pairingBatch(pairs), Fp12.ONE)",
    replace: "pairs.length === 2",
    tests: DRAND.tests,
  },
  {
    name: "the keeper voids a draw when a relay is down",
    file: "src/core/ops/keeper/seeds.ts",
    find: "if (isUnsigned) statuses",
    replace: "statuses",
    tests: ["test/ops/drand.test.ts"],
    fault: 2,
  },
  {
    name: "an expansion is on sale before it is legal",
    file: "src/cli/expand/index.ts",
    find: "{ saleStart: season?.start }",
    replace: "{ saleStart: 0 }",
    tests: ["test/ops/expansion.test.ts"],
  },
  {
    name: "a resumed expansion adds its house decks again",
    file: "src/modes/league/sdk/new-season.ts",
    find: "if (same) return same.id;",
    replace: "",
    tests: ["test/ops/expansion.test.ts"],
  },
  {
    name: "an ending empties a member's invitation",
    file: "src/cli/invite/reclaim.ts",
    find: 'status === "unused" ? index',
    replace: 'status !== "unfunded" ? index',
    tests: ["test/ops/ending.test.ts"],
  },
  {
    name: "a cancelled season's kits still go on sale",
    file: "src/modes/league/sdk/new-season.ts",
    find: "await rescheduleSales(connection, toWithhold, null);",
    replace: "",
    tests: ["test/ops/expansion.test.ts"],
  },
  {
    name: "a resumed list of gifts forgets what it has sent",
    file: "src/cli/give/journal.ts",
    find: "journal.signed.push({ hash: hashes[hashes.length - 1], nonce: nonce as number });",
    replace: "",
    tests: ["test/cli/accounts.test.ts"],
  },
];
