import { TASK_COMPILE, TASK_COMPILE_SOLIDITY_LOG_COMPILATION_ERRORS } from "hardhat/builtin-tasks/task-names";
import { subtask, task } from "hardhat/config";

interface Diagnostic {
  severity: string;
  sourceLocation?: { file: string };
}

const isOurs = ({ severity, sourceLocation }: Diagnostic) =>
  severity === "error" || (sourceLocation?.file ?? "contracts/").startsWith("contracts/");

// The libraries give hundreds of deprecation warnings, which would bury one about this project's code.
subtask(TASK_COMPILE_SOLIDITY_LOG_COMPILATION_ERRORS, (args: { output?: { errors?: Diagnostic[] } }, _, runSuper) =>
  runSuper({ ...args, output: { ...args.output, errors: args.output?.errors?.filter(isOurs) } }),
);

// Called by its own name, `compile` warns each time that Hardhat 2 does not know this version of Solidity.
task("contracts", "Compiles what has changed, quietly", (_, { run }) => run(TASK_COMPILE, { quiet: true }));
