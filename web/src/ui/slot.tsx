import { type ComponentType, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Mode, Slots } from "../mode";

/** The shell provides the registry's modes, since a screen that imported them would import itself. */
export const ModesContext = createContext<readonly Mode[]>([]);

/** Shows what each mode has for this place, in the order of the registry. */
export function Slot<Name extends keyof Slots>({ name, given }: { name: Name; given: Slots[Name] }) {
  return (
    <>
      {useContext(ModesContext).map(({ id, slots }) => {
        const Filling = slots?.[name] as ComponentType<Slots[Name]> | undefined;
        return Filling && <Filling key={id} {...given} />;
      })}
    </>
  );
}
