import { z } from "zod";
import { InputError } from "../engine";
import { formatAmount, jsonFormat, MIB } from "../formats";
import { safeBatch } from "../ops/safe";
import { draftCalls, readBatchGas, showEther } from "../sdk";
import type { Context, SharedInput } from "./context";
import { canReplace, writeJsonFile } from "./files";
import { countOf, showNumber } from "./layout";

const batchFormat = jsonFormat(
  "Safe batch",
  4 * MIB,
  z.object({ version: z.literal("1.0"), meta: z.object({}), transactions: z.array(z.unknown()) }),
);

/** Runs an owner's command in the name of a Safe, and reports the calls that it would have sent. */
export async function draftCommand(
  name: string,
  { safe, batch: file }: SharedInput,
  context: Context,
  run: (context: Context) => unknown,
) {
  if (safe === undefined) throw new InputError("--batch goes with --safe");
  if (file !== undefined && !(await canReplace(file, batchFormat, () => true))) {
    throw new InputError(`${file} exists and is not a Safe batch; choose another file for --batch`);
  }
  const connection = await context.connect();
  const calls = await draftCalls(connection, safe, async (drafting) =>
    run({ ...context, connectToSend: async () => drafting, addressOr: async (address) => address ?? safe }),
  );
  const batch = safeBatch({ chainId: connection.deployment.chainId, safe, name: `fairdeck ${name}` }, calls);
  const gas = calls.reduce((sum, { gasUsed }) => sum + gasUsed, 0);
  if (calls.length > 1 && gas > (await readBatchGas(connection.provider))) {
    context.warn(
      `These calls take ${showNumber(gas)} gas. That may not fit one transaction: send them in parts, in order.`,
    );
  }
  if (file !== undefined) await writeJsonFile(file, batch);
  return {
    json: { safe, calls: calls.map((call) => ({ ...call, value: formatAmount(call.value) })), batch },
    lines: [
      `Nothing was sent. ${safe} has ${countOf(calls.length, "call")} to make.`,
      ...calls.flatMap(({ step, to, value, data }, index) => [
        `${index + 1}. ${step}`,
        `   to:    ${to}`,
        `   value: ${showEther(value)}`,
        `   data:  ${data}`,
      ]),
      ...(file === undefined ? [] : [`Load ${file} into the Safe's Transaction Builder.`]),
    ],
  };
}
