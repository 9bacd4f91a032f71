import { TASK_TEST_GET_TEST_FILES } from "hardhat/builtin-tasks/task-names";
import { subtask } from "hardhat/config";

// The slow `*.e2e.ts` files run only when they are named.
subtask(TASK_TEST_GET_TEST_FILES, async (args: { testFiles: string[] }, _, runSuper) => {
  const files = (await runSuper(args)) as string[];
  return args.testFiles.length > 0 ? files : files.filter((file) => file.endsWith(".test.ts"));
});
