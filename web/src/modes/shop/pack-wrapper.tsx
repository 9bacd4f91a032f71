import { useBrand } from "../../chain/brand";

const TEETH = "l7.5-8 7.5 8".repeat(8);

/** The frog is Pepemon's own, so a game with other creatures has only the star. */
export function PackWrapper({ shaking = false }: { shaking?: boolean }) {
  const { colours, creature } = useBrand("pepemon") ?? {};
  return (
    <svg class={`wrapper ${shaking ? "shaking" : ""}`} viewBox="0 0 130 190" role="img" aria-label="A sealed pack">
      <g stroke="#1c2b2a" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">
        <path fill={colours?.frame ?? "#8b5cf6"} d={`M5 13${TEETH}v164${"l-7.5 8-7.5-8".repeat(8)}z`} />
        <path fill="none" d="M5 27h120M5 163h120" />
        <path
          fill="#ffd23f"
          d="m65 38 11 20 22-8-2 23 22 8-17 16 11 20-23 2-3 23-21-12-21 12-3-23-23-2 11-20-17-16 22-8-2-23 22 8z"
        />
        {!creature && (
          <g>
            <path fill="#6fdc94" d="M40 86a12 12 0 1 1 21-7h8a12 12 0 1 1 21 7c12 22-7 30-25 30s-37-8-25-30z" />
            <path fill="none" d="M49 98q16 12 32 0" />
            <path fill="none" stroke-width="7" d="M49 78v1M81 78v1" />
          </g>
        )}
      </g>
    </svg>
  );
}
