import { AbiCoder, BaseWallet, computeAddress, concat, hexlify, randomBytes, SigningKey } from "ethers";
import { InputError } from "../../engine";
import { countOf } from "../../formats";
import type { Invitation } from "../../formats/invitation-link";
import { type Connection, readEtherBalance, withSigner } from "../connection";
import { UnconfirmedError } from "../errors";
import { explained } from "../explain";
import { InvitationBatch } from "../generated/lens-code";
import { type Batched, type Call, sendInBatches, type Sent, toSent } from "../sending";
import { sweepEther } from "./sweep";

/** This many addresses keep a transaction under the size limit of creation code. */
const MAX_LINKS_PER_BATCH = 1000;

/** The state of an invitation. It is "used" once its key has sent a transaction, even if some ETH is left. */
export interface InvitationState {
  address: string;
  status: "unfunded" | "unused" | "used";
  /** In wei. */
  balance: bigint;
}

/** An invitation for this chain, with a new random key and no ETH yet. */
export function newInvitation({ deployment }: Connection): Invitation {
  return { chainId: deployment.chainId, key: hexlify(randomBytes(32)) };
}

function addressOf({ deployment }: Connection, { chainId, key }: Invitation): string {
  if (chainId !== deployment.chainId) {
    throw new InputError(`this invitation is for chain ${chainId}, and these games are on chain ${deployment.chainId}`);
  }
  return computeAddress(key);
}

/** Whether an invitation is funded, and whether it has been used. */
export async function readInvitation(connection: Connection, invitation: Invitation): Promise<InvitationState> {
  const address = addressOf(connection, invitation);
  // In this order, a link that is used between the two reads is not taken for an unfunded one.
  const balance = await readEtherBalance(connection, address);
  const sent = await explained(connection.provider.getTransactionCount(address, "pending"));
  return { address, balance, status: sent > 0 ? "used" : balance > 0n ? "unused" : "unfunded" };
}

export function fundingCall(addresses: readonly string[], amount: bigint): Call {
  const args = AbiCoder.defaultAbiCoder().encode(["address[]", "uint256"], [addresses, amount]);
  return { to: null, data: concat([InvitationBatch, args]), value: BigInt(addresses.length) * amount };
}

/** Brings each invitation's address up to `amount` wei, hundreds in each transaction. Give it only unfunded ones. */
export async function fundInvitations(
  connection: Connection,
  addresses: readonly string[],
  amount: bigint,
): Promise<Sent[]> {
  const batched: Batched<string> = {
    batchSize: MAX_LINKS_PER_BATCH,
    step: ({ length }) => `Funding ${countOf(length, "invitation")}`,
    call: async (batch) => fundingCall(batch, amount),
  };
  return (await sendInBatches(connection, addresses, batched)).map(toSent);
}

/** Moves an invitation's ETH to `to`. The link's own key pays for that. Null if it holds too little to move. */
export function emptyInvitation(connection: Connection, invitation: Invitation, step: string, to: string) {
  return sweepEther(withSigner(connection, new BaseWallet(new SigningKey(invitation.key))), step, to);
}

export const NOT_ACCEPTABLE = {
  used: "this invitation has been used already, or its sender has taken it back",
  unfunded: "this invitation holds no ETH yet: ask its sender",
};

/**
 * Moves an unused invitation's ETH to `to`. It needs no signer, since the link's key signs.
 * @example
 * const { amount } = await acceptInvitation(connection, invitationIn(link), account);
 */
export async function acceptInvitation(
  connection: Connection,
  invitation: Invitation,
  to: string,
): Promise<Sent & { amount: bigint }> {
  async function requireUnused() {
    const { status } = await readInvitation(connection, invitation);
    if (status !== "unused") throw new InputError(NOT_ACCEPTABLE[status]);
  }
  await requireUnused();
  const sent = await emptyInvitation(connection, invitation, "Accepting the invitation", to).catch(async (error) => {
    // The same link may have been opened on two devices at once.
    if (!(error instanceof UnconfirmedError)) await requireUnused();
    throw error;
  });
  if (sent === null) throw new InputError("gas costs more just now than this invitation holds: try again later");
  return sent;
}
