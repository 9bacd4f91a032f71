import { TASK_COMPILE_SOLIDITY_COMPILE_JOBS } from "hardhat/builtin-tasks/task-names";
import { subtask } from "hardhat/config";
import { availableParallelism } from "node:os";

/** Hardhat and Mocha would each leave one core idle, which on two cores is half. */
export const CORES = availableParallelism();

subtask(TASK_COMPILE_SOLIDITY_COMPILE_JOBS, (args, _, runSuper) => runSuper({ ...args, concurrency: CORES }));
