import type { ContractRunner } from "ethers";
import { InputError } from "../engine";
import { pictureOf } from "../formats/picture";
import { explained, openRpc } from "../sdk";
import { withAnvil } from "./anvil";
import type { Identity } from "./deploy/plan";
import { createRenderer } from "./deploy/renderer";
import { stepsOf } from "./deploy/steps";
import type { ImageFile } from "./images";

/** What a game would show. */
export interface GamePreview {
  /** As its contracts have it. */
  game: string;
  identity: Identity;
  /** Each card's title, and how to read its metadata. */
  cards(renderer: string, runner: ContractRunner): { title: string; read(): Promise<string> }[];
}

/** A card's title, and its picture as a data URI. */
export type Drawn = { title: string; picture: string };

/** Draws with the contracts that a deployment would get, on a local chain that has only those. */
export async function drawCards({ game, identity, cards }: GamePreview, files: readonly ImageFile[]): Promise<Drawn[]> {
  if (typeof identity.art === "string") {
    throw new InputError(`${game} has a renderer of your own, which is on its chain alone and cannot be previewed`);
  }
  return withAnvil({ accounts: 1 }, async (anvil) => {
    const local = openRpc(anvil.url, anvil.chainId, { timeoutMs: 120_000 });
    const from = anvil.account(0).address;
    const steps = stepsOf(
      game,
      { steps: [] },
      {
        read: (call) => local.call(call),
        readCode: (address) => local.getCode(address),
        async transact({ to, data }) {
          const receipt = await explained(local.send("eth_sendTransactionSync", [{ from, to, data }]));
          return (receipt as { contractAddress: string | null }).contractAddress;
        },
      },
    );
    const { address } = await createRenderer(steps, game, identity);
    const findFile = async (url: string) => files.find((file) => file.url === url)?.bytes;
    const drawn: Drawn[] = [];
    for (const { title, read } of cards(address, local))
      drawn.push({ title, picture: await pictureOf(await read(), findFile) });
    return drawn;
  });
}
