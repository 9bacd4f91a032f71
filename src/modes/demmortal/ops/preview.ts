import type { GamePreview } from "../../../core/ops/preview";
import { IDemmortalRenderer__factory } from "../../../core/sdk/generated";
import { ABILITIES, ABILITY_NAMES, GUILD_NAMES, GUILDS } from "../engine";
import type { DemmortalSettings } from "../formats/settings";
import { demmortalIdentityOf } from "./terms";

/** The reveal deals the real numbers, so these are samples. */
const MORTALS = GUILDS.filter((guild) => guild !== "god").flatMap((guild, index) =>
  ABILITIES.map((ability, at) => ({
    title: `${GUILD_NAMES[guild]}, ${ABILITY_NAMES[ability]}`,
    info: { guild: index, ability: at, power: 1 + (index % 4), c: 2 + index, m: 8 - index - at, potl: at },
  })),
);
const GOD = {
  title: GUILD_NAMES.god,
  info: { guild: GUILDS.indexOf("god"), ability: 0, power: 0, c: 0, m: 0, potl: 0 },
};

export function previewDemmortal(settings: DemmortalSettings): GamePreview {
  return {
    game: "Demmortal",
    identity: demmortalIdentityOf(settings),
    cards(address, runner) {
      const renderer = IDemmortalRenderer__factory.connect(address, runner);
      return [
        ...[...MORTALS, GOD].map(({ title, info }, index) => ({
          title,
          read: () => renderer.cardURI(index + 1, info),
        })),
        { title: "Before the reveal", read: () => renderer.unrevealedURI(1) },
        { title: "A craft piece with no image", read: () => renderer.pieceURI(1, "First drop", 1) },
        { title: "The collection", read: () => renderer.cardsContractURI() },
        { title: "The craft collection", read: () => renderer.piecesContractURI() },
      ];
    },
  };
}
