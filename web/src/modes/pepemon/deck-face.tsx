import { useRead } from "../../chain/use-read";
import { Loaded } from "../../ui/status";
import { PepemonFace } from "./card";
import { versionOf } from "./reads";

/** The Pepemon that leads one version of a deck. */
export function DeckFace({ versionId }: { versionId: number }) {
  return (
    <Loaded task={useRead(versionOf(versionId))}>
      {({ pepemon, designs }) => <PepemonFace design={{ ...designs.pepemon, id: pepemon.designId }} />}
    </Loaded>
  );
}
