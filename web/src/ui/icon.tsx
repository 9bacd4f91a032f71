const PATHS = {
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  back: "m15 5-7 7 7 7",
  forward: "m9 5 7 7-7 7",
  first: "M6 5v14M18 5l-7 7 7 7",
  last: "M18 5v14M6 5l7 7-7 7",
  check: "m4 13 5 5L20 6",
  cross: "M6 6l12 12M18 6 6 18",
  question: "M8 8a4 4 0 1 1 6 3.5c-1.4.8-2 1.5-2 3M12 19v.1",
  warning: "M12 3 2 20h20zM12 10v4M12 17v.1",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  download: "M12 4v11m-5-4 5 5 5-5M5 20h14",
  link: "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",
  wallet: "M4 7h16v12H4zM4 7l12-3v3M16 13h.1",
  shuffle: "M3 7h4l9 10h5M3 17h4l9-10h5m-3-3 3 3-3 3m0 4 3 3-3 3",
  sword: "M20 4h-5L7 14l3 3 10-8zM5 12l7 7M8 16l-4 4",
  shield: "M12 3 4 6v6c0 5 4 8 8 9 4-1 8-4 8-9V6z",
  crown: "M4 18 3 7l5 4 4-6 4 6 5-4-1 11z",
  gem: "M7 4h10l4 6-9 11-9-11zM3 10h18M12 21 9 10l3-6 3 6z",
  gift: "M4 11h16v9H4zM3 7h18v4H3zM12 7v13M12 7C9 2 5 5 8 7M12 7c3-5 7-2 4 0",
  bell: "M5 17h14l-2-3v-4a5 5 0 0 0-10 0v4zM10 20h4",
  drop: "M12 3c4 5 7 8 7 11a7 7 0 0 1-14 0c0-3 3-6 7-11z",
  sprout: "M12 21v-9M12 14c-5 0-8-3-8-8 5 0 8 3 8 8zM12 11c0-4 3-7 8-7 0 5-3 7-8 7z",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
