import { TASK_COMPILE_SOLIDITY_MERGE_COMPILATION_JOBS } from "hardhat/builtin-tasks/task-names";
import { subtask } from "hardhat/config";
import type { CompilationJob } from "hardhat/types";

// The IR pipeline's code depends on which other sources are compiled with it. Compiling each contract alone gives the
// same code in a clean build, an incremental one and a block explorer's, so that verifiers recognise it.
subtask(
  TASK_COMPILE_SOLIDITY_MERGE_COMPILATION_JOBS,
  async (args: { compilationJobs: CompilationJob[] }, _, runSuper) => {
    const isIr = (job: CompilationJob) => Boolean(job.getSolcConfig().settings.viaIR);
    const others = args.compilationJobs.filter((job) => !isIr(job));
    return [
      ...((await runSuper({ compilationJobs: others })) as CompilationJob[]),
      ...args.compilationJobs.filter(isIr),
    ];
  },
);
