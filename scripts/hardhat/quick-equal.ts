// Hardhat's matchers try to read every value that they compare as a big number, and throw and catch an error for each.
// That is slow on long traces, so values that are plainly the same pass before they get there.
import { use } from "chai";
import { isDeepStrictEqual } from "node:util";

use(({ Assertion }, { flag }) => {
  for (const name of ["equal", "equals", "eq"]) {
    Assertion.overwriteMethod(
      name,
      (compare) =>
        function (this: Chai.AssertionStatic, expected: unknown, ...rest: unknown[]) {
          const isSame = flag(this, "deep") ? isDeepStrictEqual(this._obj, expected) : this._obj === expected;
          return isSame && !flag(this, "negate") ? undefined : compare.call(this, expected, ...rest);
        },
    );
  }
});
