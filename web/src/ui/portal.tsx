import type { ComponentChildren } from "preact";
import { useGameNames } from "../chain/game-names";
import type { PageLink } from "../chain/transactions";
import type { Game } from "../mode";

interface PortalProps {
  game: Game;
  pitch: string;
  links: PageLink[];
  /** Three cards. */
  children: ComponentChildren;
}

/** A game's part of the start page. */
export function Portal({ game, pitch, links, children }: PortalProps) {
  const { title } = useGameNames()(game);
  return (
    <section class={`portal ${game.id}`}>
      <div class="fan" aria-hidden="true">
        {children}
      </div>
      <h2>{title}</h2>
      <p>{pitch}</p>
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
