import type { Mutant } from "./mutant";

const source = {
  file: "contracts/entropy/BlockHashEntropy.sol",
  tests: ["test/contracts/entropy/BlockHashEntropy.test.ts"],
};
const stream = { file: "contracts/entropy/RandomStream.sol", tests: ["test/contracts/entropy/RandomStream.test.ts"] };

export const mutants: Mutant[] = [
  {
    ...source,
    name: "a ticket names a block that is already mined",
    fault: 1,
    find: "block.number + DELAY_BLOCKS",
    replace: "block.number - 1",
  },
  { ...source, name: "a hash that was read is not kept", fault: 2, find: "keptSeed[ticket] = seed;", replace: "" },
  { ...source, name: "zero serves as a seed", fault: 3, find: "require(seed != 0, SeedExpired(ticket));", replace: "" },
  {
    ...source,
    name: "revert data serves as a seed",
    fault: 3,
    find: "served && answer.length",
    replace: "answer.length",
  },
  {
    ...source,
    name: "the committing block may decide",
    fault: 4,
    find: "require(delayBlocks > 0, DelayIsZero());",
    replace: "",
  },
  {
    ...stream,
    name: "games that share a block share a key",
    fault: 8,
    find: "domain, chainId, game, id, seed",
    replace: "domain, chainId, seed",
  },
];
