import { hash_to_field } from "@noble/curves/abstract/hash-to-curve";
import { bn254 } from "@noble/curves/bn254";
import { concat, getBytes, keccak256, toBeHex } from "ethers";

const DOMAIN = "BLS_SIG_BN254G1_XMD:KECCAK-256_SVDW_RO_NUL_";
const { Fp, Fp2, Fp12 } = bn254.fields;
const [G1, G2] = [bn254.G1.Point, bn254.G2.Point];

/** Keccak-256 with its sizes, in the shape that `hash_to_field` takes. */
const keccak = Object.assign((bytes: Uint8Array | string) => getBytes(keccak256(bytes)), {
  blockLen: 136,
  outputLen: 32,
});

/** Cuts a key or a signature into the 32-byte numbers that the contract takes. */
export function toWords(hex: string): bigint[] {
  return (hex.slice(2).match(/.{64}/g) ?? []).map((word) => BigInt(`0x${word}`));
}

export function fromWords(words: readonly bigint[]): string {
  return concat(words.map((word) => toBeHex(word, 32)));
}

/** The right side of the curve's equation, y² = x³ + 3. */
const ySquared = (x: bigint) => Fp.create(x ** 3n + 3n);
const isSquare = (value: bigint) => Fp.pow(value, (Fp.ORDER - 1n) / 2n) <= 1n;

function rootWithParity(square: bigint, parity: bigint): bigint {
  const root = Fp.sqrt(square);
  return root % 2n === parity ? root : Fp.neg(root);
}

/** The Shallue-van de Woestijne map of RFC 9380, section 6.6.1, with Z = 1. The curve library has none for BN254. */
function mapToCurve(u: bigint) {
  const [plus, minus] = [Fp.create(1n + 4n * u * u), Fp.create(1n - 4n * u * u)];
  const product = Fp.mul(plus, minus);
  const inverse = product === 0n ? 0n : Fp.inv(product);
  const offset = Fp.create(u * minus * inverse * rootWithParity(Fp.neg(12n), 0n));
  const middle = Fp.neg(Fp.inv(2n));
  const last = Fp.create(1n - Fp.div(16n, 3n) * (plus * plus * inverse) ** 2n);
  const x = [Fp.sub(middle, offset), Fp.add(middle, offset)].find((candidate) => isSquare(ySquared(candidate))) ?? last;
  return G1.fromAffine({ x, y: rootWithParity(ySquared(x), u % 2n) });
}

/** The point that the network multiplies by its secret key to sign a round. */
export function roundPoint(round: number) {
  const options = { DST: DOMAIN, p: Fp.ORDER, m: 1, k: 128, expand: "xmd", hash: keccak };
  const [[first], [second]] = hash_to_field(
    keccak(toBeHex(round, 8)),
    2,
    options as Parameters<typeof hash_to_field>[2],
  );
  return mapToCurve(first).add(mapToCurve(second));
}

/** Whether `signature` is the one that the holders of `publicKey` give this round. */
export function isBeaconValid(publicKey: string, round: number, signature: string): boolean {
  const [keyWords, signatureWords] = [toWords(publicKey), toWords(signature)];
  // Each point must have a single encoding, since the seed is a hash of the encoding.
  if ([...keyWords, ...signatureWords].some((coordinate) => coordinate >= Fp.ORDER)) return false;
  const [[xImaginary, xReal, yImaginary, yReal], [x, y]] = [keyWords, signatureWords];
  const hashed = roundPoint(round);
  try {
    const key = G2.fromAffine({ x: Fp2.fromBigTuple([xReal, xImaginary]), y: Fp2.fromBigTuple([yReal, yImaginary]) });
    const pairs = [
      { g1: G1.fromAffine({ x, y }).negate(), g2: G2.BASE },
      { g1: hashed, g2: key },
    ];
    return Fp12.eql(bn254.pairingBatch(pairs), Fp12.ONE);
  } catch {
    // The pairing refuses whatever is not a point of its group.
    return false;
  }
}
