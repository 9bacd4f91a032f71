import { z } from "zod";
import { webUrlSchema } from "./chain";

const urls = z.array(webUrlSchema).max(16);

/** They are published, so they must hold no secret. No relay is trusted: every beacon is checked. */
export const relaysSchema = z.strictObject({
  beacons: urls.optional().describe("Relays of drand's evmnet, which give the seeds of a drand source"),
  timelock: urls.optional().describe("Relays of drand's quicknet, which unlock sealed tournament decks"),
});
