import { breaks, type Mutant } from "./mutant";

const FARM_TEST = "test/contracts/economy/farm.test.ts";
const SHOP_TEST = "test/contracts/economy/shop.test.ts";
const WORKSHOP_TEST = "test/contracts/economy/workshop.test.ts";
const FORMAT_PACKS_TEST = "test/contracts/economy/format-packs.test.ts";
const PACKS_TEST = "test/contracts/economy/packs.test.ts";

export const mutants: Mutant[] = [
  ...breaks("contracts/economy/TestPPDEX.sol", FARM_TEST, [
    ["the faucet has no cooldown", "block.timestamp + COOLDOWN_SECONDS", "block.timestamp"],
  ]),
  ...breaks("contracts/economy/GameCoin.sol", FARM_TEST, [
    ["anyone mints coins", "msg.sender == FARM || ", "true || "],
  ]),
  ...breaks("contracts/economy/GameCoin.sol", WORKSHOP_TEST, [
    ["the coin's minters are named again", " && shop == address(0)", ""],
  ]),
  ...breaks("contracts/economy/Workshop.sol", WORKSHOP_TEST, [
    ["scrapping pays the price of crafting", "_sum(_scrapValues,", "_sum(_craftPrices,"],
    ["crafting is free", "COIN.burnFrom(msg.sender, coins);", ""],
  ]),
  ...breaks("contracts/economy/Earnings.sol", "test/contracts/economy/earnings.test.ts", [
    ["anyone reports points", "require(msg.sender == league, CallerIsNotLeague(msg.sender));", ""],
    ["a day pays before it is over", "unpaid.day < today()", "unpaid.day <= today()"],
    ["a day pays twice", "_unpaid[player].points = 0;", ""],
    ["every point earns the cap", "Math.min(points", "Math.max(points"],
  ]),
  ...breaks("contracts/economy/PriceRules.sol", SHOP_TEST, [
    ["the owner adds legendaries at a common's price", "[1, 3, 10, 50]", "[1, 3, 10, 1]"],
    ["a kit may scrap for its price", "scrapValue < price", "scrapValue <= price"],
    ["a later pack's commons are not counted", " + MAX_FIXED_COMMONS * values[0]", ""],
  ]),
  ...breaks("contracts/economy/PackOffers.sol", FORMAT_PACKS_TEST, [
    ["a pack draws illegal designs", "if (limits[designId - 1] != 0) ", ""],
  ]),
  ...breaks("contracts/economy/Shop.sol", FORMAT_PACKS_TEST, [
    ["a pack is sold before its time", "_requireOnSale(offer.saleStart);", ""],
    ["a pack's fixed commons are illegal", "FORMATS.checkDesigns(formatId, fixedCommons);", ""],
  ]),
  ...breaks("contracts/economy/Farm.sol", FARM_TEST, [
    ["the farm credits what was sent", "PPDEX.balanceOf(address(this)) - held;", "amount;", 14],
    [
      "the farm needs a return value",
      "PPDEX.safeTransfer(msg.sender, amount);",
      "PPDEX.transfer(msg.sender, amount);",
      14,
    ],
    [
      "a token re-enters a stake",
      "stake(uint256 amount) external nonReentrant {\n        //",
      "stake(uint256 amount) external {\n        //",
      11,
    ],
    ["a harvest is paid again", "position.earned = 0;", ""],
    ["a new stake earns for the past", "position.paidIndex = index;", ""],
    ["the farm's index starts empty", "_index = 1;", "_index;"],
  ]),
  ...breaks("contracts/economy/PackRules.sol", "test/contracts/economy/pack-rules.test.ts", [
    ["a pack's rarity and design share digits", "(word / rolls) %", "word %", 6],
    ["a pack may hold only commons", "DRAWN_CARDS - 1 ? odds[0] : 0", "DRAWN_CARDS - 1 ? 0 : 0"],
    ["a roll on the edge is the commoner rarity", "roll >= odds[rarity]", "roll > odds[rarity]", 7],
  ]),
  ...breaks("contracts/economy/Shop.sol", SHOP_TEST, [
    ["many packs cost as much as one", "_collect(currency, price * count)", "_collect(currency, price)"],
    [
      "the shop keeps coins instead of burning them",
      "COIN.burnFrom(msg.sender, amount)",
      "COIN.transferFrom(msg.sender, _incomeReceiver(), amount)",
    ],
    ["the owner takes a kit off sale", "_requireNotOnSale(kit.saleStart);", ""],
    ["anyone adds a kit", "external onlyOwner returns", "external returns"],
    [
      "packs are sold before the shop can mint",
      "require(minter == address(this), ShopIsNotTheMinter(minter));",
      "",
      13,
    ],
  ]),
  ...breaks("contracts/economy/Shop.sol", PACKS_TEST, [
    ["a pack's seed exists at its purchase", "ENTROPY.nextTicket();", "uint48(block.number - 1);", 1],
    ["a pack's seed is the block of its purchase", "ENTROPY.nextTicket();", "uint48(block.number);", 4],
    ["a pack opens on a seed that is not there", "ENTROPY.keep(lot.ticket);", "", 3],
    ["a pack is released though its seed can be read", "== IEntropy.Status.Expired", "!= IEntropy.Status.Pending", 2],
    ["a pack draws from today's catalogue", "(_odds, _rarityCounts(lot))", "(_odds, CATALOGUE.rarityCounts())", 5],
    ["packs of one block are alike", "packId,\n            ENTROPY.keptSeed", "1, ENTROPY.keptSeed", 8],
    ["a pack's cards go to whoever opens it", "CARDS.mint(lot.buyer,", "CARDS.mint(msg.sender,"],
    [
      "a pack is opened twice",
      "if (_statuses[packIds[i]] != PackStatus.Sealed) continue;\n\n            ENTROPY.keep",
      "ENTROPY.keep",
    ],
  ]),
  ...breaks("contracts/economy/Shop.sol", "test/contracts/economy/pack-fees.test.ts", [
    ["a pack takes no fee", "_requireFee(count * PACK_FEE);", "", 27],
  ]),
  ...breaks("contracts/economy/PackLedger.sol", PACKS_TEST, [
    ["a sealed pack keeps an opened neighbour", "_lots[newer].older = older;", "newer;"],
    ["the list of sealed packs has no bound", " && found < count; bits", "; bits", 15],
    ["paging packs past the end reverts", "Paging.ofList(start, count, packCount)", "count", 19],
  ]),
  ...breaks("src/modes/shop/sdk/pack-proof.ts", "test/sdk/economy/verify-pack.test.ts", [
    ["a pack's proof ignores the cards minted", "      mintedDesignIds: designIds,\n", "", 21],
    ["a pack's proof ignores the pinned counts", "rarityCounts: byRarity((rarity) => pool[rarity].length),", ""],
  ]),
];
