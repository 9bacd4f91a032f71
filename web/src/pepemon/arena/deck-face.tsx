import { readDeckVersion } from "../../../../src/sdk";
import { useReadOnce } from "../../chain/session";
import { Loaded } from "../../ui/status";
import { PepemonFace } from "../card";

/** The Pepemon that leads one version of a deck. */
export function DeckFace({ versionId }: { versionId: number }) {
  return (
    <Loaded task={useReadOnce((chain) => readDeckVersion(chain, versionId), [versionId])}>
      {({ pepemon, designs }) => <PepemonFace design={{ ...designs.pepemon, id: pepemon.designId }} />}
    </Loaded>
  );
}
