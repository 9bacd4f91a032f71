import path from "node:path";
import { withHome } from "../../../core/ops/files";
import { type ImageFile, imageLoader } from "../../../core/ops/images";
import type { IllustratedDesign, IllustratedSet } from "../formats/card-set";

type SetImages = Pick<IllustratedSet, "designs" | "images">;

/** @param folder The one from which the set's `images.folder` is found. */
export async function loadDesignImages({ designs, images = {} }: SetImages, folder: string, files: ImageFile[]) {
  const load = imageLoader(images, folder, files);
  const loaded: IllustratedDesign[] = [];
  for (const design of designs) loaded.push(design.image ? { ...design, image: await load(design.image) } : design);
  return loaded;
}

/**
 * Reads the images that a card set names. `addDesigns` takes the `designs`, and the `files` are to be hosted.
 * @param file The card set's own.
 */
export async function loadSetImages(
  set: SetImages,
  file: string,
): Promise<{ designs: IllustratedDesign[]; files: ImageFile[] }> {
  const files: ImageFile[] = [];
  return { designs: await loadDesignImages(set, path.dirname(withHome(file)), files), files };
}
