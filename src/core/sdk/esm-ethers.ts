// ethers has one set of types for `require` and one for `import`, and their private fields keep TypeScript from taking
// one for the other. This package is CommonJS, so where it takes an object of ethers it names the second set too.
import type { Provider, Signer } from "ethers" with { "resolution-mode": "import" };

export type EsmSigner = Signer;
export type EsmProvider = Provider;
