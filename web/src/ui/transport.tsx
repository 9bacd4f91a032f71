import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useSpoilerGuard } from "../lib/spoilers";
import type { Playback } from "../lib/use-playback";
import { Icon, type IconName } from "./icon";

/** Play, pause, step and scrub. `position` names the present step, such as "Round 3 of 19". */
function Transport({ playback, position }: { playback: Playback; position: string }) {
  const { step, last, playing, speed, seek, toggle, changeSpeed } = playback;
  const jump = (label: string, icon: IconName, target: number) => (
    <button class="round" aria-label={label} title={label} onClick={() => seek(target)}>
      <Icon name={icon} />
    </button>
  );
  return (
    <div class="transport" role="group" aria-label="Replay controls">
      <div class="row">
        {jump("Go to the start", "first", 0)}
        {jump("Step back", "back", step - 1)}
        <button class="round primary" aria-label={playing ? "Pause" : "Play"} onClick={toggle}>
          <Icon name={playing ? "pause" : "play"} />
        </button>
        {jump("Step forward", "forward", step + 1)}
        {jump("Go to the end", "last", last)}
        <button class="round" aria-label={`Speed ${speed}×`} title="Speed" onClick={changeSpeed}>
          {speed}×
        </button>
      </div>
      <input
        type="range"
        min={0}
        max={last}
        value={step}
        aria-label="Position"
        aria-valuetext={position}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
      />
      <span class="position">{position}</span>
    </div>
  );
}

interface ReplayDockProps {
  playback: Playback;
  position: string;
  /** The caption. */
  children: ComponentChildren;
}

/** A replay's caption and controls, which stay at the foot of a phone's screen. */
export function ReplayDock({ playback, position, children }: ReplayDockProps) {
  useSpoilerGuard(playback.playing);
  const dock = useRef<HTMLDivElement>(null);
  const hasBegun = playback.playing || playback.step > 0;
  useEffect(() => {
    // On a phone the controls are always in view, but the replay above them may not be.
    const isDocked = dock.current && getComputedStyle(dock.current).position === "sticky";
    const hasAlarm = dock.current?.closest(".checked")?.querySelector(".verdict.mismatch");
    if (hasBegun && isDocked && !hasAlarm) dock.current?.previousElementSibling?.scrollIntoView({ block: "nearest" });
  }, [hasBegun, playback.playing]);
  return (
    <div ref={dock} class="dock">
      {children}
      <Transport playback={playback} position={position} />
    </div>
  );
}
