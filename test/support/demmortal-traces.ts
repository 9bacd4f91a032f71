import { getBytes } from "ethers";
import { ABILITIES, type DemmortalCard, GUILDS, type Walk } from "../../src/entries/engine";
import type { WalkTraceStructOutput } from "../../typechain-types/contracts/test/demmortal/WalkHarness";

export const ENDINGS = ["god", "balance", "limit"] as const;

/** Cuts hex into records of `size` bytes. */
export function recordsOf(hex: string, size: number): Buffer[] {
  const bytes = Buffer.from(getBytes(hex));
  return Array.from({ length: bytes.length / size }, (_, i) => bytes.subarray(i * size, (i + 1) * size));
}

/** A card as `WalkHarness` takes it. */
export function encodeCard(card: DemmortalCard): Buffer {
  const bytes = Buffer.alloc(5);
  bytes.writeUInt16BE(card.id);
  bytes[2] = GUILDS.indexOf(card.guild);
  if (card.guild === "god") return bytes;
  bytes.writeUInt16BE(ABILITIES.indexOf(card.ability) + 2 * (card.power - 1 + 4 * (card.c - 1 + 9 * (card.m - 1))), 3);
  return bytes;
}

/** A Solidity walk, in the form of the vectors. */
export function decodeTrace(trace: WalkTraceStructOutput) {
  return {
    rounds: recordsOf(trace.rounds, 7).map((round) => ({
      place: round.readUInt16BE(0),
      id: round.readUInt16BE(2),
      talent: round[4],
      determination: round[5],
      magnets: round[6] === 1,
    })),
    ending: ENDINGS[Number(trace.ending)],
    revealer: Number(trace.revealer),
    winners: [trace.winner, trace.coWinner].map(Number).filter((id) => id !== 0),
    potl: recordsOf(trace.potl, 2)
      .map((id) => id.readUInt16BE())
      .sort((a, b) => a - b),
  };
}

/** An engine's walk, in the form of the vectors. */
export function traceOf({ rounds, ending, revealer, winners, potl }: Walk): ReturnType<typeof decodeTrace> {
  const brief = rounds.map(({ place, id, talent, determination, magnets }) => ({
    place,
    id,
    talent,
    determination,
    magnets,
  }));
  return { rounds: brief, ending, revealer, winners, potl };
}
