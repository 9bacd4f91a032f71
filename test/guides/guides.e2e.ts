import { Reader } from "./follow";

const GUIDES = ["play-pepemon", "hold-demmortal-cards", "trade-cards", "run-a-keeper", "write-a-bot", "add-a-mode"];

describe("the manual's guide", () => {
  let reader: Reader;
  beforeEach(async () => void (reader = await Reader.begin()));
  afterEach(() => reader.end());

  for (const guide of GUIDES) it(`${guide} works as it is written`, () => reader.follow(`${guide}.md`));
});
