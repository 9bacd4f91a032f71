import "@nomicfoundation/hardhat-chai-matchers";
import "@nomicfoundation/hardhat-ethers";
import "@typechain/hardhat";
import "hardhat-gas-reporter";
import type { HardhatUserConfig } from "hardhat/config";
import "solidity-coverage";
import { CORES } from "./scripts/hardhat/all-cores";
import { SOLC_VERSION } from "./scripts/hardhat/packaged-solc";
import "./scripts/hardhat/export-contracts";
import "./scripts/hardhat/lone-ir-jobs";
import "./scripts/hardhat/own-warnings";
import "./scripts/hardhat/quick-equal";
import "./scripts/hardhat/quick-evm";
import "./scripts/hardhat/steady-clock";
import "./scripts/hardhat/test-files";
import "./scripts/hardhat/verify-sources";
// After quick-evm and steady-clock: each provider wraps those before it, and this one must see every request.
import { mochaHooks } from "./scripts/hardhat/test-isolation";
import { LONG_TIMEOUT_MS } from "./test/support/effort";

const compiler = (settings: object = {}) => ({
  version: SOLC_VERSION,
  settings: {
    evmVersion: "cancun",
    optimizer: { enabled: true, runs: 1000 },
    // Without the source hash, a comment does not change the code that verifiers recognise.
    metadata: { bytecodeHash: "none" },
    ...settings,
  },
});

// The IR pipeline makes cheaper loops but compiles slowly, so only contracts that play a game or need the room use it.
// With fewer runs, the optimizer saves code by fetching the deck's masks anew at each use.
const forGas = compiler({ viaIR: true, optimizer: { enabled: true, runs: 1_000_000 } });
// With more runs than this, the cards' code would leave less than the 2,000 free bytes that we keep.
const forCards = compiler({ viaIR: true, optimizer: { enabled: true, runs: 10_000 } });
// A launch pays for each byte of code, and the IR pipeline makes fewer of them.
const forSize = compiler({ viaIR: true, optimizer: { enabled: true, runs: 200 } });
// These renderers are nearly full, and no transaction calls them.
const forArt = compiler({ optimizer: { enabled: true, runs: 1 } });
const OVERRIDES = {
  "contracts/demmortal/DemmortalCards.sol": forCards,
  "contracts/demmortal/Lottery.sol": forGas,
  "contracts/entropy/BlockHashEntropy.sol": forGas,
  // The tests that compare whole draws with the engine then run the loop as it is shipped.
  "contracts/test/demmortal/CollectionHarness.sol": forCards,
  "contracts/demmortal/CraftDrops.sol": forSize,
  "contracts/market/Market.sol": forSize,
  "contracts/pepemon/Catalogue.sol": forSize,
  "contracts/pepemon/Decks.sol": forSize,
  "contracts/pepemon/Formats.sol": forSize,
  "contracts/pepemon/HouseDecks.sol": forSize,
  "contracts/pepemon/Arena.sol": compiler({ viaIR: true }),
  "contracts/pepemon/BattleEngine.sol": forGas,
  // With more runs, the code of these three would be too large.
  "contracts/economy/Shop.sol": forSize,
  "contracts/pepemon/Tournaments.sol": forSize,
  "contracts/pepemon/League.sol": compiler({ viaIR: true, optimizer: { enabled: true, runs: 20 } }),
  "contracts/demmortal/art/CustomDemmortalRenderer.sol": forArt,
  "contracts/pepemon/art/BrandedPepemonRenderer.sol": forArt,
  "contracts/pepemon/art/CustomPepemonRenderer.sol": forArt,
};
const quickBuild = process.env.QUICK_BUILD === "true";
const isSlowRun =
  ["LONG_TESTS", "SOLIDITY_COVERAGE", "STACK_TRACES", "REPORT_GAS"].some((name) => process.env[name] === "true") ||
  process.argv.some((argument) => argument.endsWith(".e2e.ts"));

const config: HardhatUserConfig = {
  solidity: {
    compilers: [compiler()],
    overrides: quickBuild ? {} : OVERRIDES,
  },
  networks: {
    hardhat: {
      hardfork: "osaka",
      initialDate: "2026-01-01T00:00:00Z",
      accounts: { count: 24 },
      allowUnlimitedContractSize: quickBuild,
    },
  },
  gasReporter: { enabled: process.env.REPORT_GAS === "true", offline: true },
  mocha: {
    timeout: isSlowRun ? LONG_TIMEOUT_MS : 60_000,
    rootHooks: mochaHooks,
    // With --parallel, each worker takes the hooks from their file.
    require: ["hardhat/register", require.resolve("./scripts/hardhat/test-isolation")],
    // One more than the cores, since the tests of sending mostly wait. Each worker takes about 1 GB.
    jobs: Math.min(CORES + 1, 6),
  },
};

export default config;
