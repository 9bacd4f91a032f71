import { useEffect, useState } from "preact/hooks";

export interface Playback {
  /** From 0 to `last`. */
  step: number;
  last: number;
  playing: boolean;
  speed: number;
  /** Also pauses. */
  seek(step: number): void;
  toggle(): void;
  changeSpeed(): void;
}

const SPEEDS = [1, 2, 4];

/** Starts by itself, unless the visitor has asked for reduced motion. */
export function usePlayback(last: number, stepMs: number): Playback {
  const [step, setStep] = useState(0);
  const [started, setStarted] = useState(() => !matchMedia("(prefers-reduced-motion: reduce)").matches);
  const [speed, setSpeed] = useState(SPEEDS[0]);
  const playing = started && step < last;

  useEffect(() => {
    const timer = playing
      ? setTimeout(() => setStep((now) => (now === step ? now + 1 : now)), stepMs / speed)
      : undefined;
    return () => clearTimeout(timer);
  }, [playing, step, stepMs, speed]);

  return {
    step,
    last,
    playing,
    speed,
    seek(target) {
      setStarted(false);
      setStep(Math.max(0, Math.min(last, target)));
    },
    toggle() {
      if (step === last) setStep(0);
      setStarted(!playing);
    },
    changeSpeed: () => setSpeed(SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length]),
  };
}
