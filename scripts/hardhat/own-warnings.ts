import { TASK_COMPILE, TASK_COMPILE_SOLIDITY_LOG_COMPILATION_ERRORS } from "hardhat/builtin-tasks/task-names";
import { subtask, task } from "hardhat/config";

interface Diagnostic {
  severity: string;
  errorCode?: string;
  sourceLocation?: { file: string };
}

/**
 * "There are more than 256 warnings", which solady alone triggers. solc drops later warnings, so solhint checks this
 * project's code instead.
 */
const TOO_MANY = "4591";

const isOurs = ({ severity, errorCode, sourceLocation }: Diagnostic) =>
  severity === "error" || (errorCode !== TOO_MANY && (sourceLocation?.file ?? "contracts/").startsWith("contracts/"));

// The libraries give hundreds of deprecation warnings, which would bury one about this project's code.
subtask(TASK_COMPILE_SOLIDITY_LOG_COMPILATION_ERRORS, (args: { output?: { errors?: Diagnostic[] } }, _, runSuper) =>
  runSuper({ ...args, output: { ...args.output, errors: args.output?.errors?.filter(isOurs) } }),
);

// Called by its own name, `compile` warns each time that Hardhat 2 does not know this version of Solidity.
task("contracts", "Compiles what has changed, quietly", (_, { run }) => run(TASK_COMPILE, { quiet: true }));
