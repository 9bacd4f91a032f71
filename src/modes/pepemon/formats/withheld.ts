/** As the start of a sale, it keeps a kit or a pack out of the shop until its owner gives it another. */
export const WITHHELD = 2 ** 40 - 1;
