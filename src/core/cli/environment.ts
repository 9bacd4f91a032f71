import { InputError } from "../engine";
import type { Host } from "./terminal";

/** The password is never trimmed, since its spaces and quotes may be intended. */
const PASSWORD = "FAIRDECK_KEYSTORE_PASSWORD";

/** Strips the quotes, spaces and carriage return that an env file or `cmd.exe` leaves around a value. */
export function unwrapped(value: string): string {
  return value
    .trim()
    .replace(/^(["'])(.*)\1$/s, "$2")
    .trim();
}

/** Unwraps each FAIRDECK_ variable. An empty one counts as not set. */
export function cleanEnvironment(env: Host["env"]): Host["env"] {
  const ours = Object.entries(env).filter(([name]) => name.startsWith("FAIRDECK_") && name !== PASSWORD);
  return { ...env, ...Object.fromEntries(ours.map(([name, value = ""]) => [name, unwrapped(value) || undefined])) };
}

/** The file that a variable names. */
export function fileIn(env: Host["env"], name: "FAIRDECK_DEPLOYMENT" | "FAIRDECK_KEYSTORE"): string | undefined {
  if (env[name]?.startsWith("{"))
    throw new InputError(`${name} must be the path of a file, and holds the file's content`);
  return env[name];
}

const KNOWN =
  /^FAIRDECK_(DEPLOYMENT|KEYSTORE(_PASSWORD)?|PRIVATE_KEY|RPC_URL(_\d+)?|DRAND_URLS|TIMELOCK_\w+|WEBHOOK_URL)$/;

/** Names the unknown FAIRDECK_ variables that are set, since one may be a misspelling of the missing one. */
export function strayVariables(env: Host["env"]): string {
  const strays = Object.keys(env).filter((name) => /^fairdeck_/i.test(name) && !KNOWN.test(name));
  return strays.length === 0 ? "" : ` (${strays.join(", ")} is set, but Fairdeck reads no such variable)`;
}
