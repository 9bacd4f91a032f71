import { type Design, findNamed, FIRST_SET, type FormatName, FORMATS, SECOND_SET } from "../../../../src/engine";
import { type Listed, type Starter, STARTERS } from "../contenders";

/** A format, as the builder needs it. */
export interface BuilderFormat {
  name: FormatName;
  title: string;
  /** The legal designs, with their limits. */
  designs: readonly Design[];
  /** The starters that a deck is measured against. */
  foes: Starter[];
}

const startersOf = ({ starters }: typeof FIRST_SET) => STARTERS.filter(({ name }) => findNamed(starters, name));

export const holdsAll = (catalogue: readonly Listed[], designs: readonly Design[]) =>
  designs.every(({ name }) => catalogue.some((listed) => listed.name === name));

/** Open, which allows the whole catalogue, and Standard if the catalogue has its cards. */
export function formatsOf(catalogue: readonly Listed[]): BuilderFormat[] {
  const { designs } = FORMATS.standard;
  const formats: BuilderFormat[] = [
    { name: "open", title: "Open", designs: catalogue, foes: startersOf(FIRST_SET) },
    { name: "standard", title: "Standard", designs, foes: startersOf(SECOND_SET) },
  ];
  return formats.filter((format) => holdsAll(catalogue, format.designs));
}
