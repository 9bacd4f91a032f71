import type { Mutant } from "./mutant";

const VERIFY = ["test/sdk/demmortal/verify.test.ts"];

export const mutants: Mutant[] = [
  {
    name: "a draw is replayed on today's deck",
    file: "src/modes/demmortal/sdk/evidence.ts",
    find: "readDeckChanges(chain, draw.changeCount)",
    replace: "readDeckChanges(chain, (await readDemmortalCollection(chain)).changeCount)",
    tests: VERIFY,
    fault: 21,
  },
  {
    name: "the verifier compares a draw's replay with itself",
    file: "src/modes/demmortal/sdk/check-draw.ts",
    find: "compareFields(subject, draw.result, result)",
    replace: "compareFields(subject, result, result)",
    tests: VERIFY,
    fault: 21,
  },
  {
    name: "a season's check ignores POTL",
    file: "src/modes/demmortal/sdk/check-season.ts",
    find: "...card, potl, burned",
    replace: "...card, burned",
    tests: VERIFY,
  },
  {
    name: "the engine's walk calls place 0",
    file: "src/modes/demmortal/engine/walk.ts",
    find: "place % size || size",
    replace: "place % size",
    tests: ["test/engine/demmortal/walk.test.ts"],
    fault: 20,
  },
  {
    name: "the engine's shuffle never picks the last card left",
    file: "src/modes/demmortal/engine/draw.ts",
    find: "pick(size - k)",
    replace: "pick(Math.max(1, size - k - 1))",
    tests: ["test/engine/demmortal/draw.test.ts"],
    fault: 7,
  },
  {
    name: "the verifier believes a difference that does not come back",
    file: "src/core/sdk/verify/on-chain.ts",
    find: "shareADifference(first, second))",
    replace: "second)",
    tests: ["test/sdk/faulty-rpc.test.ts"],
  },
  {
    name: "a season's check believes any void draw",
    file: "src/modes/demmortal/sdk/evidence.ts",
    find: 'status === "void" && seed !== null',
    replace: 'status === "void" && seed === undefined',
    tests: VERIFY,
  },
];
