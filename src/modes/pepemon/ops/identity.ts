import { type NetworkSettings, subjectImages } from "../../../core/formats";
import type { Identity } from "../../../core/ops/deploy/plan";
import { identityOf } from "../../../core/ops/identity";
import type { IllustratedDesign } from "../formats/card-set";
import { imagesOfDesigns } from "../sdk";

type Settings = NonNullable<NetworkSettings["pepemon"]>;

/** @param designs Those that the deployment begins with. */
export function pepemonIdentityOf(settings: Settings, designs: readonly IllustratedDesign[]): Identity {
  const { creature, images, set } = settings;
  const { one, many } = creature ?? { one: "Pepemon", many: "Pepemon" };
  const [name, summary] = [`${many}: Degen Battleground`, `${many} and action cards for automatic duels.`];
  const renamed = creature && { name: settings.name ?? name, description: settings.description ?? summary };
  const own = {
    images: [...imagesOfDesigns(designs), ...subjectImages([["collection", images?.collection]])],
    isComplete: designs.every(({ image }) => image !== undefined),
  };
  const hasOwn = own.images.length > 0 || images !== undefined || (typeof set === "object" && set.images !== undefined);
  return identityOf(
    { ...settings, ...renamed },
    { name, symbol: "PEPEMON", summary, term: one },
    hasOwn ? own : undefined,
  );
}
