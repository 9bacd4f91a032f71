import { type Deployment, formatAmount, MODE_NAMES, sourcesIn } from "../../formats";
import type { DeployQuote } from "../../ops/deploy/quote";
import type { Report } from "../command";
import { showDoubt } from "../context";
import { countOf, showNumber, table } from "../layout";

export function reportQuote(deployer: string, quote: DeployQuote): Report {
  const { deployment, done, steps, reused, gas, terms, powers, doubts } = quote;
  const [cost, dataFee, needed, balance] = [quote.cost, quote.dataFee, quote.needed, quote.balance].map((wei) =>
    formatAmount(wei),
  );
  const gasPriceGwei = formatAmount(quote.gasPrice, 9);
  const isFunded = quote.balance >= quote.needed;
  const guessed = steps.filter(({ estimatedBy }) => estimatedBy === "local").length;
  return {
    json: {
      dryRun: true,
      deployer,
      done,
      steps,
      reused,
      gas,
      gasPriceGwei,
      dataFee,
      cost,
      needed,
      balance,
      isFunded,
      terms,
      powers,
      doubts,
      deployment,
    },
    lines: [
      ...table(
        ["Step", "Gas", "Estimated by"],
        steps.map((step) => [step.id, showNumber(step.gas), step.estimatedBy]),
      ),
      "",
      ...terms,
      ...powers,
      ...doubts.map(showDoubt),
      "",
      ...(reused.length > 0 ? [`The chain has these already, and they cost nothing: ${reused.join(", ")}.`] : []),
      ...(done > 0 ? [`An earlier run has done ${countOf(done, "step")}.`] : []),
      `${showNumber(gas)} gas at ${gasPriceGwei} gwei${quote.dataFee > 0n ? `, and ${dataFee} ETH for data,` : ""} cost ${cost} ETH on ${deployment.network}.`,
      ...(guessed > 0
        ? [
            `This RPC does not support state overrides, so the gas of ${countOf(guessed, "step")} is estimated on a local chain, and scaled to this chain's costs.`,
          ]
        : []),
      `${deployer} has ${balance} ETH, which is ${isFunded ? "enough" : "NOT enough"}: it needs ${needed}, in case fees rise.`,
      "Nothing was sent.",
    ],
  };
}

export function reportDeployment(deployment: Deployment, out: string, offeredTo: string | null): Report {
  const rows = [...MODE_NAMES, "accounts" as const].flatMap((game) =>
    Object.entries(deployment[game] ?? {}).map(([name, address]) => [`${game}.${name}`, address]),
  );
  return {
    json: { record: out, offeredTo, deployment },
    lines: [
      ...table(
        ["Contract", "Address"],
        [...sourcesIn(deployment).map(({ kind, address }) => [`entropy (${kind})`, address]), ...rows],
      ),
      "",
      `Deployed on ${deployment.network}. The record is ${out}.`,
      ...(offeredTo === null
        ? []
        : [`Ownership is offered to ${offeredTo}, who takes it with: fairdeck ownership accept`]),
    ],
  };
}
