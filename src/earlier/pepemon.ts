// Release 0.2.0's catalogue knows no lasting effects.
import { InputError } from "../core/engine/errors";
import { showValue } from "../core/formats/validate";
import type { Connection } from "../core/sdk/connection";
import { checkCode } from "../core/sdk/verify/releases";
import type { Design, Effect } from "../modes/pepemon/engine/cards";
import { catalogueContract } from "../modes/pepemon/sdk/contracts";

const LASTING_EFFECTS: (Effect | undefined)[] = ["sustain", "grow", "pierce"];
const RELEASES_BEFORE_THEM: (string | null)[] = ["0.1.0", "0.2.0"];

/** An earlier catalogue cannot decode a newer effect, and so would refuse it without a reason. */
export async function requireKnownEffects(connection: Connection, designs: readonly Design[]): Promise<void> {
  const lasting = designs
    .filter((design) => "action" in design)
    .find(({ action }) => LASTING_EFFECTS.includes(action.effect));
  if (lasting === undefined) return;
  const [{ release }] = (await checkCode(connection, { Catalogue: await catalogueContract(connection).getAddress() }))
    .contracts;
  if (!RELEASES_BEFORE_THEM.includes(release)) return;
  throw new InputError(
    `design ${showValue(lasting.name)} has the effect "${lasting.action.effect}", which this catalogue of release ${release} ` +
      "does not know, and its code can never change: such cards need a new deployment",
  );
}
