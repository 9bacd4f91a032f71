import { printable } from "../../../../src/core/formats";
import { addressesOf, type Connection } from "../../../../src/core/sdk";
import { IPepemonRenderer__factory } from "../../../../src/core/sdk/generated";
import { actionText, type Design } from "../../../../src/modes/pepemon/engine";
import { designToStruct } from "../../../../src/modes/pepemon/sdk";
import { useCreature } from "../../chain/brand";
import { artRead } from "../../chain/art";
import type { Read } from "../../chain/read";
import { capitalised } from "../../lib/format";
import { CardFace } from "../../ui/card-face";
import type { CatalogueDesign } from "./contenders";

export function pepemonArt(design: CatalogueDesign): Read<string> {
  const read = (chain: Connection) =>
    IPepemonRenderer__factory.connect(addressesOf(chain, "pepemon").renderer, chain.runner).cardURI(
      0,
      design.id,
      designToStruct(design),
    );
  return artRead(["pepemon", design.id, JSON.stringify(designToStruct(design))], read);
}

function linesOf(design: Design, creature: string): string[] {
  const rarity = capitalised(design.rarity);
  if ("action" in design) return [actionText(design.action), rarity];
  const { hp, type, intelligence, speed, defense, normal, strong } = design.pepemon;
  return [
    `${rarity} ${type} ${creature}`,
    `HP ${hp}`,
    `Speed ${speed}`,
    `Intelligence ${intelligence}`,
    `Defense ${defense}`,
    `Normal ${normal.power} ${normal.type}`,
    `Strong ${strong.power} ${strong.type}`,
  ];
}

export function PepemonFace({ design }: { design: CatalogueDesign }) {
  const lines = linesOf(design, useCreature().one);
  return <CardFace game="pepemon" art={pepemonArt(design)} name={printable(design.name)} lines={lines} />;
}
