// Checking the contracts needs every mode's code, so that code is loaded only on screens that can pay.
import type { ModeName } from "../../../src/core/formats";
import type { Connection } from "../../../src/core/sdk";
import { createStore } from "../lib/store";
import { defineRead } from "./read";

/**
 * The deployment that the visitor has chosen to pay whatever its check finds. It lasts until a reload, or another RPC.
 */
export const trustedDeployment = createStore<Connection["deployment"] | undefined>(undefined);

export const deploymentCheckOf = (mode: ModeName) =>
  defineRead({
    key: ["deployment check", mode],
    read: async (chain) => (await import("../../../src/core/sdk/verify-deployment")).checkDeployment(chain, mode),
  });

export function paymentGuardOf(link: Connection): Connection["beforePaying"] {
  return async (_, payee) => {
    if (trustedDeployment.get() === link.deployment) return;
    await (await import("../../../src/core/sdk/checked-connection")).requireVerified(link, payee);
  };
}
