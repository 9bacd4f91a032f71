import { InputError } from "../../../core/engine";
import type { NetworkSettings } from "../../../core/formats";
import type { GamePreview } from "../../../core/ops/preview";
import { IPepemonRenderer__factory } from "../../../core/sdk/generated";
import type { IllustratedDesign } from "../formats/card-set";
import { designToStruct, imagesOfDesigns, isListed } from "../sdk";
import { cardPoolOf } from "./card-pool";
import { pepemonIdentityOf } from "./identity";

/** @param later Designs that are to be added after the deployment. */
export function previewPepemon(
  settings: NonNullable<NetworkSettings["pepemon"]>,
  later: IllustratedDesign[],
): GamePreview {
  const first = cardPoolOf(settings).designs;
  const identity = pepemonIdentityOf(settings, first);
  const images = imagesOfDesigns(later).filter(
    ({ subject }) => !identity.own?.images.some((one) => one.subject === subject),
  );
  if (images.length > 0 && identity.own === undefined) {
    throw new InputError('the later set has images, but these settings cannot take any: add "images": {} to pepemon');
  }
  identity.own?.images.push(...images);
  const designs = [...first, ...later.filter((design) => !isListed(first, design))];
  return {
    game: "Pepemon",
    identity,
    cards(address, runner) {
      const renderer = IPepemonRenderer__factory.connect(address, runner);
      return [
        ...designs.map((design, index) => ({
          title: design.name,
          read: () => renderer.cardURI(0, index + 1, designToStruct(design)),
        })),
        { title: "The collection", read: () => renderer.cardsContractURI() },
      ];
    },
  };
}
