// An operator's own images, as settings and card sets name them. The limit on an SVG is the contract's.
import { z } from "zod";
import { InputError } from "../engine";
import { KIB, MIB, printable } from "./text";
import { showValue } from "./validate";
import { hashSchema } from "./values";

export const MAX_STORED_SVG_BYTES = 8 * KIB;
export const MAX_HOSTED_IMAGE_BYTES = 2 * MIB;
/** Where a site that `fairdeck site` wrote has its images. */
export const SITE_IMAGES_FOLDER = "images";

export const IMAGE_FILE_ENDING = /\.(png|jpe?g|webp|gif|svg)$/i;

export const imageFileNameSchema = z
  .string()
  .max(100)
  .refine((name) => !/[/\\]/.test(name), { error: "must be a file's name alone; give its folder as images.folder" })
  .refine((name) => printable(name) === name && !/^\.|\p{Surrogate}/u.test(name), {
    error: "must not begin with a dot, or have control codes",
  })
  .regex(IMAGE_FILE_ENDING, {
    error: ({ input }) => `must end in .png, .jpg, .webp, .gif or .svg, which ${showValue(input)} does not`,
  });

const isImageUrl = (text: string) => /^(https:\/\/[^/]|ipfs:\/\/[a-z\d]{46,}(\/|$))/i.test(text) && URL.canParse(text);

export const baseUrlSchema = z
  .string()
  .max(200)
  .refine(isImageUrl, { abort: true, error: "must start with https://, or with ipfs:// and a folder's CID" })
  .refine((text) => !/[?#\s]/.test(text) && new URL(text).username + new URL(text).password === "", {
    abort: true,
    error: "must have no login, space, ? or #, since it is stored on chain and each file's name is appended to it",
  })
  .overwrite((text) => new URL(text).href.replace(/\/?$/, "/"));

export const imageSourceSchema = z.strictObject({
  folder: z.string().min(1).optional().describe("The folder of the image files; this file's own if left out"),
  baseUrl: baseUrlSchema
    .optional()
    .describe("Where you host those files, on https or ipfs. If left out, they must be SVGs, and are stored on chain"),
});

/** Where image files are, and where they will be hosted. */
export type ImageSource = z.infer<typeof imageSourceSchema>;

/** An image whose file has been read: one that is hosted, with its SHA-256 hash, or an SVG to be stored on chain. */
export type CardImage = { url: string; sha256: string } | { svg: string };

export const imageSchema = z.union([
  imageFileNameSchema,
  z.strictObject({ url: z.string().refine(isImageUrl), sha256: hashSchema }),
  z.strictObject({ svg: z.string().min(1) }),
]);

export const gameImageFields = {
  ...imageSourceSchema.shape,
  collection: imageSchema.optional().describe("The collection's picture on marketplaces"),
};

/** An image, and its key in the `Artwork` contract, such as "design:Ember". */
export interface SubjectImage {
  subject: string;
  image: CardImage;
}

/** Leaves out the subjects that have no image. */
export function subjectImages(given: (readonly [subject: string, image?: string | CardImage])[]): SubjectImage[] {
  return given.flatMap(([subject, image]) => {
    if (typeof image !== "string") return image ? [{ subject, image }] : [];
    throw new InputError(`the image ${showValue(image)} names a file, which loadSettings or loadSetImages reads`);
  });
}

/** The hosted images of deployment.json are kept in the folder deployment.images. */
export function imagesFolderOf(recordFile: string): string {
  return `${recordFile.replace(/\.json$/i, "")}.images`;
}
