import { printable } from "../../../src/core/formats";
import { useAddress } from "../chain/session";
import { shortHex } from "../lib/format";

/** Text that a stranger chose. It cannot reorder or hide what stands around it. */
export function UserText({ text }: { text: string }) {
  return <bdi class="user-text">{printable(text)}</bdi>;
}

export function Address({ address }: { address: string }) {
  const isMine = useAddress() === address;
  return (
    <span class="address" title={address}>
      {shortHex(address)}
      {isMine && <b> (you)</b>}
    </span>
  );
}
