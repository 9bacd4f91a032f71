import { printable } from "../../../src/core/formats";
import { useSession } from "../chain/session";
import { Branded } from "../ui/branded";

/** The transactions that have left and are not mined yet, whether or not their toasts are shown. */
export function PendingList() {
  const { sender, activities, network } = useSession();
  const explorer = network.deployment?.chain?.explorer?.replace(/\/$/, "");
  const lines = activities.flatMap(({ key, pending }) => (pending ? { key, ...pending } : []));
  if (lines.length === 0) return null;
  return (
    <>
      <h3>Pending transactions</h3>
      <ul class="lines" aria-label="Pending transactions">
        {lines.map(({ key, step, hashes }) => (
          <li key={key}>
            <div>
              <Branded text={printable(step)} />
              {hashes.map((hash) => (
                <p key={hash} class="note">
                  <a href={explorer && `${explorer}/tx/${hash}`} target="_blank" rel="noreferrer">
                    <code>{hash}</code>
                  </a>
                </p>
              ))}
            </div>
            <button onClick={() => sender?.forget(key)}>Stop following</button>
          </li>
        ))}
      </ul>
      <p class="note">To speed one up or cancel it, use your wallet. One that you stop following can still be mined.</p>
    </>
  );
}
