import { TASK_TEST, TASK_TEST_GET_TEST_FILES } from "hardhat/builtin-tasks/task-names";
import { subtask, task } from "hardhat/config";

/** These start first, so that no core waits at the end for the other's long file. */
const SLOW = /[\\/]ops[\\/]|invariants|season|twenty-players/;
/** The rules and the contracts that play them. */
const CORE = /[\\/]test[\\/](engine|contracts(?![\\/]art))[\\/]/;

let isQuick = false;

task(TASK_TEST)
  .addFlag("quick", "Run only the engine's and the games' contracts' tests, without the longest")
  .setAction((args: { quick: boolean }, _, runSuper) => {
    isQuick = args.quick;
    return runSuper(args);
  });

// The slow `*.e2e.ts` files run only when they are named.
subtask(TASK_TEST_GET_TEST_FILES, async (args: { testFiles: string[] }, _, runSuper) => {
  const files = (await runSuper(args)) as string[];
  if (args.testFiles.length > 0) return files;
  const tests = files.filter((file) => file.endsWith(".test.ts"));
  if (isQuick) return tests.filter((file) => CORE.test(file) && !SLOW.test(file));
  return [...tests.filter((file) => SLOW.test(file)), ...tests.filter((file) => !SLOW.test(file))];
});
