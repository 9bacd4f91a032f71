import { MODE_NAMES } from "../formats";
import { type Connection, type ConnectOptions, connectUnchecked } from "./connection";
import { UnverifiedError } from "./errors";
import { checkDeployment } from "./verify-deployment";

/** Refuses a payment to a contract of the deployment, unless all that its mode depends on is as published. */
export async function requireVerified(connection: Connection, payee: string | null): Promise<void> {
  const isPayee = (address?: string) => address?.toLowerCase() === payee?.toLowerCase();
  const mode = MODE_NAMES.find((name) => Object.values<string>(connection.deployment[name] ?? {}).some(isPayee));
  if (mode === undefined) return;
  const { problems } = await checkDeployment(connection, mode);
  if (problems.length > 0) throw new UnverifiedError(problems);
}

/**
 * Connects, and makes sure that the RPC is on the deployment's chain. Before its first payment the connection checks
 * the contracts, and throws `UnverifiedError` if they are not as published, unless `payUnverified` is set.
 * @example
 * const deployment = readFormat(deploymentFormat, await readFile("deployment.json"));
 * const connection = await connect({ deployment, rpc: "https://rpc.example", signer: new Wallet(key) });
 */
export async function connect(options: ConnectOptions): Promise<Connection> {
  const connection = await connectUnchecked(options);
  return options.payUnverified ? connection : { ...connection, beforePaying: requireVerified };
}
