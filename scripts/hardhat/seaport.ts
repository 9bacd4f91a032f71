// Seaport 1.6 as @opensea/seaport-js has compiled it. The build copies what a deployment needs, so that the package
// does not depend on all 13 MB of that library.
import { readFileSync } from "node:fs";

const read = (file: string) => readFileSync(require.resolve(`@opensea/seaport-js/${file}`), "utf8");

interface PackagedArtifact {
  abi: unknown[];
  bytecode: string;
  deployedBytecode: string;
  immutableReferences: Record<string, { start: number }[]>;
}

const artifactAt = (file: string) => JSON.parse(read(`src/artifacts/seaport/contracts/${file}`)) as PackagedArtifact;

export const seaportArtifact = () => artifactAt("Seaport.sol/Seaport.json");
export const controllerArtifact = () => artifactAt("conduit/ConduitController.sol/LocalConduitController.json");

/** The contents of dist/seaport, by file name. */
export function seaportFiles(): Map<string, unknown> {
  const toDeploy = ({ abi, bytecode }: PackagedArtifact) => ({ abi, bytecode });
  return new Map<string, unknown>([
    ["Seaport.json", toDeploy(seaportArtifact())],
    ["ConduitController.json", toDeploy(controllerArtifact())],
    ["LICENSE", read("LICENSE")],
  ]);
}
