import { Command, InvalidArgumentError, Option } from "commander";
import { type ChainOptions, FUNDED_ACCOUNTS, RULE_SETS, startChain } from ".";

function positive(text: string): number {
  if (!(Number(text) > 0)) throw new InvalidArgumentError("It must be a positive number.");
  return Number(text);
}

async function serve(options: ChainOptions): Promise<void> {
  const chain = await startChain(options);
  console.log(`Chain ${chain.chainId} runs the ${options.rules} rules. Ctrl-C ends it.`);
  console.log(`As geth answers: ${chain.url}`);
  console.log(`The node itself: ${chain.nodeUrl}`);
  console.log(`First of ${FUNDED_ACCOUNTS} funded accounts: ${chain.account(0).address}`);
  console.log(`Its public test key: ${chain.account(0).privateKey}`);
}

new Command("npm run chain --")
  .description("Run a local chain behind a proxy that answers as geth does.")
  .addOption(new Option("--rules <name>", "the rule set").choices(RULE_SETS).default("amsterdam"))
  .option("--chain-id <id>", "the chain's id", positive, 31_337)
  .option("--block-seconds <seconds>", "the time between blocks (default: a block for each transaction)", positive)
  .option("--port <port>", "the proxy's port", positive, 8545)
  .action(serve)
  .parseAsync()
  .catch(({ message }: Error) => {
    console.error(message);
    process.exitCode = 1;
  });
