import { printable } from "../../../src/core/formats";
import { useDisplayName } from "../chain/display-names";
import { useAddress } from "../chain/session";
import { shortHex } from "../lib/format";

/** Text that a stranger chose. It cannot reorder or hide what stands around it. */
export function UserText({ text }: { text: string }) {
  return <bdi class="user-text">{printable(text)}</bdi>;
}

/** An account: its name, if it has chosen one, and always its short address, since names are not unique. */
export function Address({ address }: { address: string }) {
  const isMine = useAddress() === address;
  const name = useDisplayName(address);
  return (
    <span class="address" title={address}>
      {name !== "" && [<bdi class="display-name">{printable(name)}</bdi>, " "]}
      {shortHex(address)}
      {isMine && <b> (you)</b>}
    </span>
  );
}
