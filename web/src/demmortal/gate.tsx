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

/** The scenery of a draw. The eyes above it are open while the magnets are on. */
export function Gate({ magnets, open }: { magnets: boolean; open: boolean }) {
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
