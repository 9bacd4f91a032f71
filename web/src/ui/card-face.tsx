import { useEffect, useRef, useState } from "preact/hooks";
import { type ArtSource, cachedArt, loadArt } from "../chain/art";
import { useSession } from "../chain/session";

interface CardFaceProps {
  art: ArtSource;
  name: string;
  /** What the card says. It is the picture's text, and stands in for it when the chain cannot be reached. */
  lines: readonly string[];
}

/** Starts loading pictures that are about to be shown. One that fails is asked for again when it is. */
export function usePreloadedArt(sources: readonly ArtSource[]): void {
  const { connection } = useSession().network;
  useEffect(() => {
    if (connection) for (const source of sources) loadArt(connection, source).catch(() => undefined);
  }, [connection, sources.map(({ key }) => key).join()]);
}

export function CardFace({ art, name, lines }: CardFaceProps) {
  const { connection } = useSession().network;
  const frame = useRef<HTMLSpanElement>(null);
  const [, setArrivals] = useState(0);
  const [failedKey, setFailedKey] = useState<string>();
  const image = connection && cachedArt(connection, art);

  useEffect(() => {
    if (!connection || image || !frame.current) return undefined;
    const load = (sightings: IntersectionObserverEntry[]) => {
      if (!sightings.some(({ isIntersecting }) => isIntersecting)) return;
      loadArt(connection, art).then(
        () => setArrivals((count) => count + 1),
        () => setFailedKey(art.key),
      );
    };
    const watcher = new IntersectionObserver(load, { rootMargin: "400px" });
    watcher.observe(frame.current);
    return () => watcher.disconnect();
  }, [connection, art.key]);

  const description = `${name}: ${lines.join(", ")}`;
  const loading = connection !== undefined && failedKey !== art.key;
  return (
    <span ref={frame} class={`card ${art.game}`}>
      {image ? (
        <img src={image} alt={description} width={500} height={700} draggable={false} />
      ) : (
        <span class="text-face" role="img" aria-label={description} aria-busy={loading}>
          <b>{name}</b>
          {lines.map((line) => (
            <span key={line}>{line}</span>
          ))}
        </span>
      )}
    </span>
  );
}
