// An invitation is the private key of a funded account. It sits in the URL's fragment, which is never sent to a server.
import { N as CURVE_ORDER } from "ethers";
import { InputError } from "../engine";
import type { Deployment } from "./deployment";

/** What a link holds. Whoever knows `key` can take the ETH. */
export interface Invitation {
  chainId: number;
  key: string;
}

/** The link that opens an invitation on the web page at `page`. */
export function invitationLink(page: string, { chainId, key }: Invitation): string {
  return `${page.replace(/#.*/s, "")}#/invite/${chainId}/${key.replace(/^0x/, "")}`;
}

/** Parses a link, or only its fragment. It ignores punctuation that a chat leaves at the end. */
export function invitationIn(link: string): Invitation {
  const [, chainId, key] = /#\/invite\/(\d{1,15})\/([0-9a-f]{64})(?![0-9a-f])/i.exec(link) ?? [];
  if (key === undefined || BigInt(`0x${key}`) === 0n || BigInt(`0x${key}`) >= CURVE_ORDER)
    throw new InputError("this invitation link is not whole: copy all of it from the message");
  return { chainId: Number(chainId), key: `0x${key.toLowerCase()}` };
}

/** Gateways to IPFS, Swarm and Arweave that name a site in the path, and servers with a folder for each user. */
const SHARED_PATH = /^\/(ip[fn]s\/|bzz[:/]|~|%7e|[\w-]{43}(\/|$))/i;
/** Hosts that serve anyone's files, each in a folder. */
const SHARED_HOST = new RegExp(
  `^(${[
    "s3([.-][\\w.-]+)?\\.amazonaws\\.com",
    "(firebase)?storage\\.(googleapis|cloud\\.google)\\.com",
    "(s3\\.[\\w-]+|f\\d+)\\.backblazeb2\\.com",
    "s3(\\.[\\w-]+)?\\.wasabisys\\.com",
    "[\\w-]+\\.digitaloceanspaces\\.com",
    "([\\w-]+\\.)*(githack\\.com|jsdelivr\\.net|unpkg\\.com|statically\\.io|itch\\.zone|archive\\.org)",
    "htmlpreview\\.github\\.io",
  ].join("|")})$`,
);
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** Why the page at `url` must not store guests' keys for this deployment, or undefined if it may. */
export function whyNoGuests({ testNetwork }: Pick<Deployment, "testNetwork">, url: string): string | undefined {
  const { protocol, hostname, pathname } = new URL(url);
  if (!testNetwork) return "the deployment record does not mark its chain as a test network";
  if (protocol !== "https:" && !(protocol === "http:" && LOOPBACK.test(hostname))) {
    return "the page is not served over https, so others could read the keys that it keeps";
  }
  if (SHARED_PATH.test(pathname) || SHARED_HOST.test(hostname)) {
    return `${hostname} serves strangers' pages too, and they could read the keys that this one keeps`;
  }
  return undefined;
}
