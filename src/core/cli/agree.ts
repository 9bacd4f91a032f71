import { InputError } from "../engine";
import type { Terms } from "../sdk";
import { type Context, showDoubt } from "./context";

/** Shows the terms, and throws unless the user agrees. */
export async function agreeTo(
  context: Context,
  { terms, doubts = [] }: Pick<Terms, "terms"> & Partial<Terms>,
  question: string,
) {
  context.warn(...terms, ...doubts.map(showDoubt));
  if (!(await context.agrees(question))) throw new InputError("nothing was sent");
}
