import type { ComponentType } from "preact";
import type { Slots } from "../mode";
import { MODES } from "../registry";

/** Shows what each mode has for this place, in the order of the registry. */
export function Slot<Name extends keyof Slots>({ name, given }: { name: Name; given: Slots[Name] }) {
  return (
    <>
      {MODES.map(({ id, slots }) => {
        const Filling = slots?.[name] as ComponentType<Slots[Name]> | undefined;
        return Filling && <Filling key={id} {...given} />;
      })}
    </>
  );
}
