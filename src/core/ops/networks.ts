import baseSepolia from "../../../deploy/networks/base-sepolia.json";
import hoodi from "../../../deploy/networks/hoodi.json";
import local from "../../../deploy/networks/local.json";
import sepolia from "../../../deploy/networks/sepolia.json";
import { type NetworkSettings, networkSettingsSchema, validate } from "../formats";

const SHIPPED = { local, sepolia, hoodi, "base-sepolia": baseSepolia };

/** A network whose settings come with the package. */
export type ShippedNetwork = keyof typeof SHIPPED;
/** The names that `shippedSettings` takes. */
export const SHIPPED_NETWORKS = Object.keys(SHIPPED) as ShippedNetwork[];

/** A fresh copy of settings that come with Fairdeck. They have both games. */
export function shippedSettings(
  network: ShippedNetwork,
): NetworkSettings & Required<Pick<NetworkSettings, "demmortal" | "pepemon">> {
  return validate(networkSettingsSchema, SHIPPED[network], "the settings") as ReturnType<typeof shippedSettings>;
}
