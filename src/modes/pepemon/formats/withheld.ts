/** The `saleStart` of a withheld kit or pack. It keeps the item out of the shop until the owner sets a real start. */
export const WITHHELD = 2 ** 40 - 1;
