/**
 * The bundler puts this in place of ethers' ENS name normaliser, whose Unicode tables are 26 KB gzipped. The page takes
 * only 0x addresses, so it never looks up a name.
 */
export function ens_normalize(): never {
  throw new Error("this page takes 0x addresses, not ENS names");
}
