import { type ComponentType, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Mode, Slots } from "../mode";

/** The registry's modes. They come through a context, because importing the registry from a screen would be circular. */
export const ModesContext = createContext<readonly Mode[]>([]);

/** Shows what each mode has for this place, in the order of the registry. */
export function Slot<Name extends keyof Slots>({ name, given }: { name: Name; given: Slots[Name] }) {
  return (
    <>
      {useContext(ModesContext).map(({ id, slots }) => {
        const View = slots?.[name] as ComponentType<Slots[Name]> | undefined;
        return View && <View key={id} {...given} />;
      })}
    </>
  );
}
