import { buildModule } from "@nomicfoundation/ignition-core";
import type { NetworkSettings } from "../src/formats/ops";
import type { DeployContext } from "./context";
import { demmortalModule } from "./demmortal";
import { entropyModule } from "./entropy";
import { pepemonModule } from "./pepemon";

function prefixed<T>(prefix: string, results: Record<string, T>): Record<string, T> {
  return Object.fromEntries(Object.entries(results).map(([name, future]) => [`${prefix}.${name}`, future]));
}

/** The games that the settings have, on one source of chance. Results are named as in the deployment record. */
export function fairdeckModule({ entropy, demmortal, pepemon }: NetworkSettings, context: DeployContext) {
  const chance = entropyModule(entropy);
  return buildModule("Fairdeck", (m) => ({
    ...m.useModule(chance),
    ...(demmortal && prefixed("demmortal", m.useModule(demmortalModule(chance, demmortal, context)))),
    ...(pepemon && prefixed("pepemon", m.useModule(pepemonModule(chance, pepemon, context)))),
  }));
}
