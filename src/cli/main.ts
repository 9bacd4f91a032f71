#!/usr/bin/env node
import { runCli } from "./run";

// A reader such as `head` may leave before the output ends.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

void runCli(process.argv.slice(2), process).then((exitCode) => {
  process.exitCode = exitCode;
});
