#!/usr/bin/env node
import { EXIT_FAILURE, runCli, sessionOf } from "./run";

const LINGER_MS = 1000;
const args = process.argv.slice(2);

// Node would print a stack, which may hold a secret, and exit with 1, which says that a check found a difference.
process.on("uncaughtException", (error) => {
  sessionOf(args, process).reportFailure(error);
  process.exit(EXIT_FAILURE);
});

// A reader such as `head` may leave before the output ends. A command that listens for errors deals with them itself.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE" && stream.listenerCount("error") === 1) throw error;
  });
}

void runCli(args, process).then((exitCode) => {
  process.exitCode = exitCode;
  // A request that was given up on, as to a relay that hangs, would keep the process alive for minutes.
  process.stdout.write("", () => setTimeout(() => process.exit(), LINGER_MS).unref());
});
