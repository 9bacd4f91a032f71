import { useEffect, useRef, useState } from "preact/hooks";
import type { Read } from "../chain/read";
import { useSession } from "../chain/session";
import { useRead } from "../chain/use-read";
import type { Game } from "../mode";

interface CardFaceProps {
  game: Game["id"];
  /** Missing while the card's state is being read. */
  art?: Read<string>;
  name: string;
  /** The card's text. It is the picture's alt text, and is shown instead while the picture is missing. */
  lines: readonly string[];
}

/** Loads a picture that is about to be shown. */
export function PreloadedArt({ art }: { art?: Read<string> }) {
  useRead(art);
  return null;
}

export function CardFace({ game, art, name, lines }: CardFaceProps) {
  const { link } = useSession().network;
  const frame = useRef<HTMLSpanElement>(null);
  const [isNear, setIsNear] = useState(false);
  const { value: image, problem } = useRead(art, { enabled: isNear });

  useEffect(() => {
    const notice = (sightings: IntersectionObserverEntry[]) => setIsNear(sightings.at(-1)?.isIntersecting ?? false);
    const watcher = new IntersectionObserver(notice, { rootMargin: "400px" });
    if (frame.current) watcher.observe(frame.current);
    return () => watcher.disconnect();
  }, []);

  const description = `${name}: ${lines.join(", ")}`;
  return (
    <span ref={frame} class={`card ${game}`}>
      {image ? (
        <img src={image} alt={description} width={500} height={700} draggable={false} />
      ) : (
        <span class="text-face" role="img" aria-label={description} aria-busy={link !== undefined && !problem}>
          <b>{name}</b>
          {lines.map((line) => (
            <span key={line}>{line}</span>
          ))}
        </span>
      )}
    </span>
  );
}
