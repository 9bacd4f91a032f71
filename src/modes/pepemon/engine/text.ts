import { type ActionCard, CLEVER_INTELLIGENCE, type Design, type Pepemon } from "./cards";

function isOffensive({ kind }: ActionCard): boolean {
  return kind === "offense" || kind === "specialOffense";
}

function effectText(card: ActionCard): string {
  const total = isOffensive(card) ? "attack" : "defense";
  const plain = isOffensive(card) ? "offense" : "defense";
  switch (card.effect) {
    case undefined:
    case "add":
      return `+${card.amount} ${total}`;
    case "strong":
      return "Use Strong Attack";
    case "perCard":
      return `+${card.amount} ${total} for each plain ${plain} card you play`;
    case "double":
      return `Your plain ${plain} cards count twice`;
    case "sustain":
      return `+${card.amount} ${total} until the next shuffle`;
    case "grow":
      return `+${card.amount} ${total} for the entire battle`;
    case "pierce":
      return "Halve the defense that the foe's cards give";
  }
}

function conditionText(card: ActionCard): string {
  switch (card.when) {
    case undefined:
      return "";
    case "wounded":
      return " if your HP is half or less";
    case "first":
      return " if you strike first this turn";
    case "foeBare":
      return ` if the foe plays no plain ${isOffensive(card) ? "defense" : "offense"} card`;
    case "foeClever":
      return ` if the foe has intelligence ${CLEVER_INTELLIGENCE} or more`;
    case "foeType":
      return ` if the foe is ${card.type} type`;
    case "strongMove":
      return " if this strike uses the strong move";
    case "moveType":
      return ` if the move in this strike is ${card.type} type`;
  }
}

/** The text on an action card. The on-chain renderer produces the same text. */
export function actionText(card: ActionCard): string {
  return `${effectText(card)}${conditionText(card)}.`;
}

/** A Pepemon's stats in two sentences. */
export function pepemonText({ hp, type, intelligence, speed, defense, normal, strong }: Pepemon): string {
  return (
    `HP ${hp}, ${type} type, intelligence ${intelligence}, speed ${speed}, defense ${defense}. ` +
    `Normal move: ${normal.power} ${normal.type}. Strong move: ${strong.power} ${strong.type}.`
  );
}

/** A matchup counts as even if its win rate is within this distance of 50%. */
const EVEN_WITHIN = 0.05;

/** Whether a result was luck, for a deck that wins `winRate` of its battles against that foe. */
export function luckText(winRate: number, hasWon: boolean): string {
  if (Math.abs(winRate - 0.5) <= EVEN_WITHIN) return "The decks are evenly matched, so the shuffles decided.";
  if (winRate > 0.5) return hasWon ? "The stronger deck won." : "This loss was bad luck: the deck usually wins.";
  return hasWon ? "This win was lucky: the deck usually loses." : "This loss was no accident: the deck usually loses.";
}

/** What a design does, in words. */
export function designText(design: Design): string {
  return "pepemon" in design ? pepemonText(design.pepemon) : actionText(design.action);
}
