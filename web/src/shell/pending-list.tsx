import { printable } from "../../../src/core/formats";
import { useSession } from "../chain/session";
import { Branded } from "../ui/branded";

/** The transactions that have been broadcast and are not mined yet, whether or not their toasts are shown. */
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
            <button onClick={() => sender?.forget(key)}>Stop tracking</button>
          </li>
        ))}
      </ul>
      <p class="note">
        To speed up or cancel a transaction, use your wallet. A transaction that you stop tracking can still be mined.
      </p>
    </>
  );
}
