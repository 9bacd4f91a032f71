import { existsSync } from "node:fs";
import { cp, readdir, readFile, stat } from "node:fs/promises";
import path from "node:path";
import { z } from "zod";
import type { Cli } from "../core/cli/command";
import { DEFAULT_RECORD, publicNamesOf } from "../core/cli/context";
import { readUserFile, writeJsonFile, writeTextFile } from "../core/cli/files";
import { escapeHtml } from "../core/cli/html";
import { readKeptImages, writeImages } from "../core/cli/images";
import { countOf } from "../core/cli/layout";
import { InputError } from "../core/engine";
import {
  allowlistsFileOf,
  allowlistsFormat,
  type Deployment,
  deploymentFormat,
  imagesFolderOf,
  MIB,
  SITE_IMAGES_FOLDER,
  siteOf,
} from "../core/formats";
import { webUrlSchema } from "../core/formats/chain";
import { builtPath } from "../core/ops/built";
import { withHome } from "../core/ops/files";
import { urlSecrets } from "../core/sdk";

/** Netlify and Cloudflare Pages read this file. A page cannot forbid framing by itself. */
const HEADERS = "/*\n  Content-Security-Policy: frame-ancestors 'none'\n";
/** Other sites may show the images, and one that is opened by itself can do nothing. */
const IMAGE_HEADERS = `/${SITE_IMAGES_FOLDER}/*
  Access-Control-Allow-Origin: *
  Content-Security-Policy: sandbox; default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'
  X-Content-Type-Options: nosniff
`;
/** An invitation, a keystore, the demo's account or a recovery file. */
const HOLDS_A_KEY =
  /#\/invite\/\d+\/[0-9a-f]{64}|"ciphertext"\s*:\s*"|"privateKey"\s*:\s*"|^# Fairdeck recovery file|PRIVATE_KEY *= *["']?\w/im;
/** The path of a public RPC is a word or two, and an API key has digits too. */
const looksLikeKey = (part: string) => /\d/.test(part) || part.length >= 20;
const CHAIN_HASH = /\/[0-9a-f]{64}(?=\/?$)/i;

function refuseKeyIn(deployment: Deployment): void {
  const { publicRpc, chain, relays } = deployment;
  const rpcs = Object.entries({ publicRpc, "chain.rpc": chain?.rpc });
  const isSecret = (part: string) => looksLikeKey(part) && !publicNamesOf(deployment).includes(part);
  const hasLogin = (url: string) => new URL(url).username + new URL(url).password !== "";
  const holdsKey = (url?: string) => url !== undefined && (hasLogin(url) || urlSecrets(url).some(isSecret));
  // A relay's path may have drand's public chain hash, and a faucet's may have any words.
  const relayUrls = [...(relays?.beacons ?? []), ...(relays?.timelock ?? [])].map((url) => url.replace(CHAIN_HASH, ""));
  const field =
    rpcs.find(([, url]) => holdsKey(url))?.[0] ??
    (relayUrls.some(holdsKey) ? "a relay" : undefined) ??
    ([chain?.explorer, chain?.faucet].some((url) => url && hasLogin(url)) ? "the explorer or the faucet" : undefined);
  if (field === undefined) return;
  throw new InputError(
    `in the record, ${field} seems to hold a key, which every visitor could read; put a public URL there`,
  );
}

/** Refuses a folder that holds another site or a key, since all that lies in it will be published. */
async function requireSiteFolder(folder: string): Promise<void> {
  const names = existsSync(folder) ? await readdir(folder, { recursive: true }) : [];
  const visible = names.filter((name) => !/^\.git($|[/\\])/.test(name));
  if (
    visible.length > 0 &&
    !visible.includes("icon.svg") &&
    visible.some((name) => /^(index\.html|deployment\.json)$/.test(name))
  ) {
    throw new InputError(
      `${folder} holds another site or a deployment's record, which would be replaced; choose another --out`,
    );
  }
  for (const name of visible.filter((file) => !/^assets[/\\]/.test(file))) {
    const file = path.join(folder, name);
    const found = await stat(file);
    if (found.isFile() && found.size < 16 * MIB && HOLDS_A_KEY.test(await readFile(file, "utf8"))) {
      throw new InputError(`${file} holds a key, and would be published with the site; move it away first`);
    }
  }
}

/** Chat previews and search engines read these two without running the page. */
function branded(html: string, deployment: Deployment): string {
  const { title, description = title && `Play ${title}, and check every result.` } = siteOf(deployment);
  const titled = title ? html.replace(/(?<=<title>)[^<]*/, () => escapeHtml(title)) : html;
  return description ? titled.replace(/(?<=name="description" content=")[^"]*/, () => escapeHtml(description)) : titled;
}

export function registerSiteCommand(cli: Cli): void {
  cli.command("site", {
    options: {
      out: z.string().overwrite(withHome).default("site").describe("the folder to write"),
      publicRpc: webUrlSchema.optional().describe("an RPC URL with no key in it, for visitors (default: the record's)"),
    },
    uses: ["deployment"],
    async run({ out, publicRpc }, context) {
      const file = context.recordFile();
      const record = await readUserFile(file, deploymentFormat);
      const deployment = { ...record, publicRpc: publicRpc ?? record.publicRpc };
      refuseKeyIn(deployment);
      if ((deployment.publicRpc ?? deployment.chain?.rpc) === undefined) {
        throw new InputError("the record names no RPC for the page's visitors; give --public-rpc URL");
      }
      const page = builtPath("web");
      if (!existsSync(page)) throw new InputError("the page is not built: run `npm run build`");
      const lists =
        existsSync(allowlistsFileOf(file)) && (await readUserFile(allowlistsFileOf(file), allowlistsFormat));
      const images = await readKeptImages(file);
      await requireSiteFolder(out);

      // The old assets stay, for the tabs that are open.
      await cp(page, out, { recursive: true });
      await writeTextFile(
        path.join(out, "index.html"),
        branded(await readFile(path.join(page, "index.html"), "utf8"), deployment),
      );
      await writeTextFile(path.join(out, "_headers"), HEADERS + IMAGE_HEADERS);
      await writeImages(path.join(out, SITE_IMAGES_FOLDER), images);
      // Written anew, so that no comment in the operator's copy is published.
      await writeJsonFile(path.join(out, DEFAULT_RECORD), deployment);
      if (lists) await writeJsonFile(path.join(out, allowlistsFileOf(DEFAULT_RECORD)), lists);
      return {
        json: { folder: out, hasAllowlists: Boolean(lists), images: images.map(({ name }) => name) },
        lines: [
          `The site is in ${out}. Upload that folder to any static host, under a domain or subdomain of its own.`,
          images.length > 0
            ? `It has ${countOf(images.length, "image")}, in ${path.join(out, SITE_IMAGES_FOLDER)}.`
            : `It has no hosted images. If your cards use any, restore the folder ${imagesFolderOf(file)}, and run this again.`,
        ],
      };
    },
  });
}
