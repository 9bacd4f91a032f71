import { expect } from "chai";
import { type ActionCard, actionText, pepemonText } from "../../../src/entries/engine";
import { fighter } from "./fighters";

describe("a Pepemon card's text", () => {
  const attack = { kind: "specialOffense", effect: "add", amount: 6 } as const;
  const guard = { ...attack, kind: "specialDefense" } as const;
  const cases: [ActionCard, string][] = [
    [{ kind: "offense", amount: 4 }, "+4 attack."],
    [{ kind: "defense", amount: 5 }, "+5 defense."],
    [{ kind: "specialOffense", effect: "strong" }, "Use Strong Attack."],
    [{ ...attack, effect: "perCard" }, "+6 attack for each plain offense card you play."],
    [{ kind: "specialDefense", effect: "double" }, "Your plain defense cards count twice."],
    [{ ...attack, when: "wounded" }, "+6 attack if your HP is half or less."],
    [{ ...guard, when: "first" }, "+6 defense if you strike first this turn."],
    [{ ...attack, when: "foeBare" }, "+6 attack if the foe plays no plain defense card."],
    [{ ...guard, when: "foeBare" }, "+6 defense if the foe plays no plain offense card."],
    [{ ...attack, when: "foeClever" }, "+6 attack if the foe has intelligence 7 or more."],
    [{ ...attack, when: "foeType", type: "air" }, "+6 attack if the foe is air type."],
    [{ ...guard, when: "strongMove" }, "+6 defense if this strike uses the strong move."],
    [{ ...guard, when: "moveType", type: "fire" }, "+6 defense if the move in this strike is fire type."],
  ];

  it("tells each effect and condition", () => {
    for (const [card, text] of cases) expect(actionText(card)).to.equal(text);
  });

  it("gives all of a Pepemon's stats", () => {
    expect(pepemonText(fighter().pepemon)).to.equal(
      "HP 100, fire type, intelligence 6, speed 10, defense 8. Normal move: 10 normal. Strong move: 20 fire.",
    );
  });
});
