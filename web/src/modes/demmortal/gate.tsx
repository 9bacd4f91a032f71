import type { ComponentChildren } from "preact";

const COLUMNS = [34, 306];
const FLUTES = [12, 24, 36, 48];
const RUNES = Array.from({ length: 11 }, (_, index) => -75 + index * 15);

function Eye({ x, open }: { x: number; open: boolean }) {
  return (
    <g transform={`translate(${x} 38) scale(${x < 200 ? 1 : -1} 1)`}>
      {open ? (
        <g class="eye-open">
          <ellipse rx="62" ry="38" fill="url(#eye-light)" />
          <path d="M-34-8Q4-26 32 8Q-10 22-34-8Z" />
          <ellipse class="pupil" cy="-1" rx="4" ry="12" />
        </g>
      ) : (
        <path class="eye-shut" d="M-32-4Q-6 16 30 6M-20 4l-5 8M-4 9l-2 9M13 9l1 9" />
      )}
    </g>
  );
}

const COINS = [
  [112, 474],
  [146, 468],
  [182, 476],
  [220, 470],
  [256, 476],
  [288, 470],
  [128, 454],
  [272, 452],
  [166, 352],
  [200, 344],
  [234, 352],
];
const SPARKS = [
  [140, 270],
  [200, 214],
  [258, 284],
  [214, 300],
];

/** The treasure, to stand inside a gate. */
export function Hoard() {
  return (
    <g class="hoard">
      <path class="wood" d="M140 366l8-52q52-22 104 0l8 52z" />
      <path d="M142 368q58-50 116 0zM90 484q20-52 110-52t110 52z" />
      <path class="wood" d="M134 366h132l-8 90H142z" />
      <path d="M130 360h140v14H130zM156 374h12v82h-12zM232 374h12v82h-12zM188 374h24v24l-12 10-12-10z" />
      {COINS.map(([x, y]) => (
        <ellipse key={x} cx={x} cy={y} rx="17" ry="7" />
      ))}
      {SPARKS.map(([x, y]) => (
        <path key={x} class="spark" d={`M${x} ${y}q2 14 16 16-14 2-16 16-2-14-16-16 14-2 16-16z`} />
      ))}
    </g>
  );
}

/** The shuffled deck, before its first card is called. */
export function FaceDownDeck() {
  return (
    <g class="face-down">
      {[-8, 7, 0].map((angle) => (
        <rect key={angle} x="122" y="200" width="156" height="222" rx="12" transform={`rotate(${angle} 200 400)`} />
      ))}
      <rect x="132" y="210" width="136" height="202" rx="6" />
      <circle cx="200" cy="311" r="44" />
      <path class="rune" d="M200 249q6 56 50 62-44 6-50 62-6-56-50-62 44-6 50-62z" />
    </g>
  );
}

/** The scenery of a draw. The eyes above it are open while the magnets are on. */
export function Gate({ magnets, open, children }: { magnets: boolean; open: boolean; children?: ComponentChildren }) {
  return (
    <svg
      class={`gate ${open ? "open" : ""}`}
      viewBox="0 0 400 520"
      role="img"
      aria-label={magnets ? "Eyes glow above the gate" : "The eyes above the gate are shut"}
    >
      <defs>
        <linearGradient id="stone">
          <stop stop-color="#241c4d" />
          <stop offset=".45" stop-color="#51468c" />
          <stop offset="1" stop-color="#1d1740" />
        </linearGradient>
        <radialGradient id="portal" cy=".6" r=".7">
          <stop class="portal-core" />
          <stop offset="1" class="portal-rim" />
        </radialGradient>
        <radialGradient id="eye-light">
          <stop stop-color="#ff9d2e" stop-opacity=".8" />
          <stop offset="1" stop-color="#ff5a2e" stop-opacity="0" />
        </radialGradient>
      </defs>
      <path d="M90 490V216a110 110 0 0 1 220 0v274z" fill="url(#portal)" />
      {children}
      <g class="masonry">
        <path d="M52 216a148 148 0 0 1 296 0h-38a110 110 0 0 0-220 0z" />
        {COLUMNS.map((x) => (
          <g key={x} transform={`translate(${x} 0)`}>
            <path d="M2 232h56v238H2z" />
            <path d="M-8 212h76v10l-8 12H0l-8-12zM-2 468h64l6 14H-8z" />
            {FLUTES.map((flute) => (
              <path key={flute} class="flute" d={`M${flute} 242v218`} />
            ))}
          </g>
        ))}
        <path d="M16 482h368v17H16zM1 499h398v18H1z" />
      </g>
      {RUNES.map((angle) => (
        <path key={angle} class="rune" d="m200 79 5 8-5 8-5-8z" transform={`rotate(${angle} 200 216)`} />
      ))}
      <Eye x={150} open={magnets} />
      <Eye x={250} open={magnets} />
    </svg>
  );
}
