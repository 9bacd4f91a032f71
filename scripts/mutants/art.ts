import type { Mutant } from "./mutant";

const NAMES = ["test/contracts/art/names.test.ts"];
const DEMMORTAL = ["test/contracts/art/demmortal.test.ts"];
const PEPEMON = ["test/contracts/art/pepemon.test.ts"];
const ARTWORK = ["test/contracts/art/artwork.test.ts"];
const PEPEMON_PARTS = ["test/contracts/art/parts/pepemon.test.ts"];

export const mutants: Mutant[] = [
  {
    name: "a card's text names the wrong kind of the foe's cards",
    file: "contracts/pepemon/art/Wording.sol",
    find: "no plain $3 card",
    replace: "no plain $2 card",
    tests: PEPEMON,
    fault: 17,
  },
  {
    name: "the renderer's types are out of step with the enum",
    file: "contracts/pepemon/art/Wording.sol",
    find: "Normal,Fire,Water,",
    replace: "Normal,Water,Fire,",
    tests: PEPEMON,
    fault: 17,
  },
  {
    name: "wrapping a card's text drops a line",
    file: "contracts/pepemon/art/ActionPanel.sol",
    find: "out = string.concat(out, Svg.line(line, y, size, TEXT_ROOM));",
    replace: "out = Svg.line(line, y, size, TEXT_ROOM);",
    tests: PEPEMON,
    fault: 17,
  },
  {
    name: "a long text keeps a font too large for its box",
    file: "contracts/pepemon/art/ActionPanel.sol",
    find: "letters <= 64",
    replace: "letters <= 99",
    tests: PEPEMON_PARTS,
  },
  {
    name: "a Pepemon of exactly 80 speed has no scarf",
    file: "contracts/pepemon/art/Creature.sol",
    find: "stats.speed >= SWIFT_SPEED &&",
    replace: "stats.speed > SWIFT_SPEED &&",
    tests: PEPEMON_PARTS,
  },
  {
    name: "a name is not escaped in JSON",
    file: "contracts/art/Text.sol",
    find: "LibString.escapeJSON(printable(raw))",
    replace: "printable(raw)",
    tests: NAMES,
    fault: 22,
  },
  {
    name: "a name is not escaped in SVG",
    file: "contracts/art/Text.sol",
    find: "LibString.escapeHTML(printable(raw))",
    replace: "printable(raw)",
    tests: NAMES,
    fault: 22,
  },
  {
    name: "control characters and bad UTF-8 reach the SVG",
    file: "contracts/art/Text.sol",
    find: "LibString.escapeHTML(printable(raw))",
    replace: "LibString.escapeHTML(raw)",
    tests: NAMES,
    fault: 22,
  },
  {
    name: "a surrogate passes as UTF-8",
    file: "contracts/common/Utf8.sol",
    find: "overlong || surrogate ||",
    replace: "overlong ||",
    tests: NAMES,
    fault: 22,
  },
  {
    name: "the data URI does not say that it is Base64",
    file: "contracts/art/Metadata.sol",
    find: "data:application/json;base64,",
    replace: "data:application/json,",
    tests: DEMMORTAL,
    fault: 22,
  },
  {
    name: "a card shows its M# as its C#",
    file: "contracts/demmortal/art/Faces.sol",
    find: '"C#", card.c',
    replace: '"C#", card.m',
    tests: DEMMORTAL,
  },
  {
    name: "an image can be replaced",
    file: "contracts/art/Artwork.sol",
    find: "require(_entries[subject].hash == 0, ImageIsFixed(subject));",
    replace: "",
    tests: ARTWORK,
  },
  {
    name: "anyone can add an image",
    file: "contracts/art/Artwork.sol",
    find: "require(msg.sender == curator(), NotCurator(msg.sender));",
    replace: "",
    tests: ARTWORK,
  },
  {
    name: "an SVG may have an event handler",
    file: "src/core/ops/safe-svg.ts",
    find: "/^on/i.test(name) || ",
    replace: "",
    tests: ["test/formats/images.test.ts"],
  },
  {
    name: "shared code is reused whatever its hash",
    file: "src/core/ops/deploy/steps.ts",
    find: 'releaseOf(name, code) === null ? "own copy" : "reuse"',
    replace: '"reuse"',
    tests: ["test/ops/shared-code.test.ts"],
  },
];
