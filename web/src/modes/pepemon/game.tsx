import { href } from "../../lib/route";
import type { Game } from "../../mode";
import { Portal } from "../../ui/portal";
import { PepemonFace } from "./card";
import { STARTERS } from "./contenders";
import { useStarters } from "./use-starters";
import "./pepemon.css";

function PepemonPortal() {
  const { value, problem } = useStarters();
  // An operator's own set must not open on Fairdeck's cards.
  const starters = value ?? (problem ? STARTERS : []);
  return (
    <Portal
      game={pepemon}
      pitch="Pick a creature, build its deck, and take it into the league. Practice is free, and needs no wallet."
      links={[
        { label: "Play for free", href: href("practice") },
        { label: "Build a deck", href: href("builder") },
      ]}
    >
      {starters.slice(0, 3).map((starter) => (
        <PepemonFace key={starter.name} design={starter.pepemon} />
      ))}
    </Portal>
  );
}

export const pepemon: Game = { id: "pepemon", name: "Pepemon", title: "Pepemon", Portal: PepemonPortal };
