import { TASK_COMPILE_SOLIDITY_LOG_COMPILATION_ERRORS } from "hardhat/builtin-tasks/task-names";
import { subtask } from "hardhat/config";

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
