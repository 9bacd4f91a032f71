import { buildModule } from "@nomicfoundation/ignition-core";
import { EVMNET, type NetworkSettings } from "../src/formats/ops";
import { toWords } from "../src/sdk/drand/bls";

export function entropyModule(source: NetworkSettings["entropy"]) {
  return buildModule("Chance", (m) => {
    if (source.kind === "blockHash") {
      return { entropy: m.contract<string>("BlockHashEntropy", [source.delayBlocks, source.blockSeconds]) };
    }
    const { leadSeconds, waitSeconds, network = EVMNET } = source;
    const terms = { ...network, publicKey: toWords(network.publicKey), leadSeconds, waitSeconds };
    return { entropy: m.contract<string>("DrandEntropy", [terms]) };
  });
}

export type EntropyModule = ReturnType<typeof entropyModule>;
