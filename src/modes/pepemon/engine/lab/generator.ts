import { keccak256 } from "js-sha3";

/** The state after `state`. A generator is a counter in steps of the golden ratio, and `scramble` of that counter. */
export const advance = (state: number) => (state + 0x9e3779b9) | 0;

/** 32 well-mixed bits. It is fast but not cryptographic, so use it only for simulation. */
export function scramble(state: number): number {
  let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}

export const seedFrom = (text: string) => parseInt(keccak256(text).slice(0, 8), 16) | 0;

/** Numbers from 0 up to 1. The same text gives the same ones. */
export function fractionsFrom(text: string): () => number {
  let state = seedFrom(text);
  return () => (scramble((state = advance(state))) >>> 0) / 2 ** 32;
}
