import { actionText, type Design } from "../../../src/engine";
import { addressesOf, type Connection, designToStruct, printable } from "../../../src/sdk";
import { IPepemonRenderer__factory } from "../../../src/sdk/generated";
import type { ArtSource } from "../chain/art";
import { capitalised } from "../lib/format";
import { CardFace } from "../ui/card-face";

/** A design with its id in the catalogue. */
export type Listed<D extends Design = Design> = D & { id: number };

export function pepemonArt(design: Listed): ArtSource {
  const read = (chain: Connection) =>
    IPepemonRenderer__factory.connect(addressesOf(chain, "pepemon").renderer, chain.runner).cardURI(
      0,
      design.id,
      designToStruct(design),
    );
  return { game: "pepemon", key: JSON.stringify([design.id, designToStruct(design)]), read };
}

function linesOf(design: Design): string[] {
  const rarity = capitalised(design.rarity);
  if ("action" in design) return [actionText(design.action), rarity];
  const { hp, type, intelligence, speed, defense, normal, strong } = design.pepemon;
  return [
    `${rarity} ${type} Pepemon`,
    `HP ${hp}`,
    `Speed ${speed}`,
    `Intelligence ${intelligence}`,
    `Defense ${defense}`,
    `Normal ${normal.power} ${normal.type}`,
    `Strong ${strong.power} ${strong.type}`,
  ];
}

export function PepemonFace({ design }: { design: Listed }) {
  return <CardFace art={pepemonArt(design)} name={printable(design.name)} lines={linesOf(design)} />;
}
