import type { Mutant } from "./mutant";

const HOSTED = ["test/network/hosted-node.e2e.ts"];

export const mutants: Mutant[] = [
  {
    name: "a transaction whose answer was lost counts as never sent",
    file: "src/core/sdk/sending/own-key.ts",
    find: "if (!this.mayBeBroadcast) return error;",
    replace: "return error;",
    tests: ["test/sdk/sending/own-key.test.ts"],
    fault: 23,
  },
  {
    name: "a read goes to a node that lacks the last receipt",
    file: "src/core/sdk/rpc/lag.ts",
    find: "const LAG_MS = 30_000;",
    replace: "const LAG_MS = 0;",
    tests: HOSTED,
    fault: 24,
  },
  {
    name: "a gas limit leaves no room for a new slot",
    file: "src/core/sdk/sending/gas.ts",
    find: "const SPARE_SLOTS = 4;",
    replace: "const SPARE_SLOTS = 0;",
    tests: ["test/network/gas.e2e.ts"],
    fault: 25,
  },
  {
    name: "a sped-up transaction is called cancelled",
    file: "src/core/sdk/sending/follow.ts",
    find: "if (isSameCall(spender, pending)) {",
    replace: "if (!isSameCall(spender, pending)) {",
    tests: ["test/sdk/sending/wallet.test.ts"],
  },
];
