import type { ComponentChildren } from "preact";
import { useBrand, useGameNames } from "../chain/brand";
import type { PageLink } from "../chain/transactions";
import type { Game } from "../mode";

interface PortalProps {
  game: Game;
  pitch: string;
  links: PageLink[];
  /** Three cards. */
  children: ComponentChildren;
}

/** A game's part of the home page. */
export function Portal({ game, pitch, links, children }: PortalProps) {
  const { title } = useGameNames()(game);
  const brand = useBrand(game.id);
  return (
    <section
      class={`portal ${game.id} ${brand?.colours ? "branded" : ""}`}
      style={brand?.colours && { "--frame": brand.colours.frame, "--ground": brand.colours.ground }}
    >
      <div class="fan" aria-hidden="true">
        {children}
      </div>
      <h2>{title}</h2>
      <p class="user-text">{brand?.description ?? pitch}</p>
      <div class="row">
        {links.map(({ label, href }, index) => (
          <a key={href} class={`button ${index === 0 ? "primary" : ""}`} href={href}>
            {label}
          </a>
        ))}
      </div>
    </section>
  );
}
