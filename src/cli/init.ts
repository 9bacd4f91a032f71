import { existsSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import type { Cli } from "../core/cli/command";
import { outputFileSchema, writeJsonFile } from "../core/cli/files";
import { InputError } from "../core/engine";
import {
  brandFields,
  GAME_NAMES,
  type NetworkSettings,
  onlyGame,
  settingsJsonSchema,
  wholeNumberText,
} from "../core/formats";
import { SHIPPED_NETWORKS, shippedSettings } from "../core/ops/networks";
import { COLLECTION_SIZE, MAX_SUPPLY, MIN_SUPPLY, scaledGuildSizes } from "../modes/demmortal/engine";

const SCHEMA_FILE = "fairdeck.schema.json";

export function registerInitCommands(cli: Cli): void {
  cli.command("init", {
    args: { file: outputFileSchema.default("fairdeck.json").describe("where to write it") },
    options: {
      network: z.enum(SHIPPED_NETWORKS).default("sepolia").describe("whose settings to start from"),
      game: z.enum(GAME_NAMES).optional().describe("leave out the other game"),
      name: brandFields.name.describe("the collection's name: Demmortal's, unless --game is pepemon"),
      symbol: brandFields.symbol.describe("its symbol"),
      supply: wholeNumberText(MIN_SUPPLY, MAX_SUPPLY).optional().describe("how many Demmortal cards there are"),
    },
    async run({ file, network, game, name, symbol, supply }) {
      const schema = path.join(path.dirname(file), SCHEMA_FILE);
      if (existsSync(file)) throw new InputError(`${file} exists; name another file`);
      if (path.resolve(file) === path.resolve(schema)) throw new InputError(`${file} is where the JSON Schema goes`);
      if (game === "pepemon" && supply !== undefined) throw new InputError("--supply is only for Demmortal");

      const shipped = shippedSettings(network);
      const size = supply ?? COLLECTION_SIZE;
      const settings: NetworkSettings = {
        $schema: `./${SCHEMA_FILE}`,
        ...shipped,
        demmortal: { name, symbol, supply: size, guilds: scaledGuildSizes(size), ...shipped.demmortal },
        pepemon: { ...(game === "pepemon" && { name, symbol }), ...shipped.pepemon },
      };
      await writeJsonFile(schema, settingsJsonSchema());
      await writeJsonFile(file, onlyGame(settings, game));
      return {
        json: { settings: file, schema },
        lines: [
          `Wrote ${file}, and ${schema} for your editor.`,
          `Edit it, then try: fairdeck deploy ${file} --dry-run`,
        ],
      };
    },
  });

  cli.command("schema", {
    run: () => ({ json: settingsJsonSchema(), lines: JSON.stringify(settingsJsonSchema(), null, 2).split("\n") }),
  });
}
