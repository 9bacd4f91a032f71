// What the lines of a deck list say, as people type them and as the tools of other card games export them.
import { InputError } from "../../../core/engine";
import { readDeckTable } from "./deck-table";

export const COMMENT_MARK = /#|\/\//;
/** Invisible characters that pasted text often contains. */
export const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g;

/** A line that names cards, such as "4x Lily Pad (FD1) 12". */
export interface CardLine {
  /** Counts from 1. */
  number: number;
  text: string;
  /** Whether it is in a sideboard, and so no part of the deck. */
  isAside: boolean;
  /** Whether an empty line, and no heading after that, comes between it and the cards before it. */
  followsGap: boolean;
}

export interface DeckLines {
  cards: CardLine[];
  /** The line of a comment in the deck that speaks of a sideboard, and is no plain heading. */
  sideboardComment?: number;
  /** What a line such as "Total Cards: 41" says. */
  statedTotal?: number;
}

const DECK = "deck(?: ?list)?|main(?: ?(?:deck|board))?|commander";
/** These group the cards of the deck or of a sideboard, and end neither. */
const KIND = "p[eo][pk][eé]mons?|trainers?|energy|actions?|creatures?|spells?|offense|defense";
const ASIDE = "side(?: ?(?:board|deck))?|maybe(?:board)?|companion|considering";
/** "Deck", "[Sideboard]", "Trainer: 32", "Sideboard (15 cards)", or "Pepemon: Cinderhop". */
const HEADING = new RegExp(
  `^\\[?(?:(${ASIDE})|(${DECK})|${KIND})(?: cards)?\\]?(?:\\s*[:-]?\\s*\\(?\\d+(?: cards?)?\\)?:?|\\s*:\\s*(.*))?$`,
  "i",
);
/** The decoration around a heading in a comment: "--- Sideboard ---", or "15 Sideboard". */
const ORNAMENT = /^[-=*_~\s]*(?:\d+\s+)?|[-=*_~\s]{2,}$/g;
const LONGEST_HEADING = 256;
const TOTAL = /^total(?: cards)?\s*[:-]?\s*(\d+)$/i;
/** A Hearthstone export lists its cards in comments, such as "# 2x (3) Name", above a deck code that holds no names. */
const HEARTHSTONE_CARD = /^#\s(\s*)(\d+)x \(\d+\) (.+)$/;
const HEARTHSTONE_HERO = /^# Class: (.+)$/;
const HEARTHSTONE_CODE = /^AAE[A-Za-z0-9+/]{9,}={0,2}$/;

function readText(lines: string[], isCard: (text: string) => boolean): DeckLines {
  const list: DeckLines = { cards: [] };
  let [section, followsGap] = ["deck", false];
  for (const [index, line] of lines.entries()) {
    const [text, ...comment] = line.split(COMMENT_MARK).map((part) => part.trim());
    const add = (entry: string, isAside = section === "aside") => {
      list.cards.push({ number: index + 1, text: entry, isAside, followsGap: followsGap && list.cards.length > 0 });
      followsGap = false;
    };
    const remark = comment.join("").slice(0, LONGEST_HEADING).replace(ORNAMENT, "");
    const [heading, aside, deck, entry] = HEADING.exec((text || remark).normalize("NFC")) ?? [];
    // A comment is a heading only if that is all it says.
    if (heading && !isCard(text) && !(text === "" && entry)) {
      [section, followsGap] = [aside || (section === "aside" && !deck) ? "aside" : "deck", false];
      if (entry) add(entry);
    } else if (text === "") {
      followsGap ||= line === "";
      if (section === "deck" && /side ?board/i.test(remark)) list.sideboardComment = index + 1;
    } else if (isCard(text)) add(text);
    else if (/^about$/i.test(text)) section = "about";
    else if (section === "about" && /^name\b/i.test(text)) section = "deck";
    else if (TOTAL.test(text)) list.statedTotal = Number(TOTAL.exec(text)?.[1]);
    else if (/^SB:/i.test(text)) add(text.slice(3).trim(), true);
    else add(text.replace(/^[-*•]\s+/, ""));
  }
  return list;
}

function readHearthstone(lines: string[], isCard: (text: string) => boolean): CardLine[] {
  const cards = lines.flatMap((line, index) => {
    const [, indent, count, name] = HEARTHSTONE_CARD.exec(line) ?? [];
    return name ? [{ number: index + 1, text: `${count} ${name}`, isAside: indent !== "", followsGap: false }] : [];
  });
  const heroes = lines.flatMap((line, index) => {
    const name = HEARTHSTONE_HERO.exec(line)?.[1];
    const isNew = name !== undefined && isCard(name) && !cards.some(({ text }) => text === `1 ${name}`);
    return isNew && cards.length > 0 ? [{ number: index + 1, text: name, isAside: false, followsGap: false }] : [];
  });
  return [...heroes, ...cards];
}

const ENTITIES: Partial<Record<string, string>> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", "#39": "'" };

/** MTGO's `.dek` has a line such as `<Cards Quantity="4" Sideboard="false" Name="Lily Pad" />` for each card. */
function readDek(lines: string[]): CardLine[] {
  return lines.flatMap((line, index) =>
    (line.match(/<Cards\s[^<]*/g) ?? []).map((tag) => {
      const field = (name: string) => new RegExp(`\\s${name}="([^"]*)"`).exec(tag)?.[1] ?? "";
      const name = field("Name").replace(/&(#?\w+);/g, (entity, code: string) => ENTITIES[code] ?? entity);
      const isAside = field("Sideboard").toLowerCase() === "true";
      return { number: index + 1, text: `${field("Quantity")} ${name}`, isAside, followsGap: false };
    }),
  );
}

/** @param isCard Whether a text is a card's name, which takes priority over reading it as a heading. */
export function readDeckLines(text: string, isCard: (text: string) => boolean): DeckLines {
  // A tab at a row's start is an empty cell.
  const rows = text.replace(INVISIBLE, "").split("\n");
  const table = readDeckTable(rows, isCard);
  if (table !== undefined) return { cards: table };
  // The patterns take quadratic time over a long run of spaces.
  const lines = rows.map((line) => line.trim().replace(/\s{32,}/g, " "));
  if (/^<(\?xml|Deck)\b/.test(lines.find(Boolean) ?? "")) return { cards: readDek(lines) };

  const list = readText(lines, isCard);
  if (!list.cards.every((line) => HEARTHSTONE_CODE.test(line.text) && !isCard(line.text))) return list;
  const cards = readHearthstone(lines, isCard);
  if (cards.length === 0 && list.cards.length > 0) {
    throw new InputError("this is a Hearthstone deck code, which holds no names; paste the whole list");
  }
  return { cards };
}
