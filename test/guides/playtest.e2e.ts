import { Reader } from "./follow";

describe("the guide to running a playtest", () => {
  let reader: Reader;
  before(async () => void (reader = await Reader.begin()));
  after(() => reader.end());

  it("works as it is written", () => reader.follow("run-a-playtest.md"));
});
