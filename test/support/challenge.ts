import * as sdk from "../../src/entries/sdk";

interface Entrant {
  connection: sdk.Connection;
  deckId: number;
}

/** The first challenges the last, who accepts. It gives the battle's id. */
export async function startChallenge(first: Entrant, last: Entrant): Promise<number> {
  const offer = { opponent: await sdk.accountOf(last.connection), deckId: first.deckId };
  const { challengeId } = await sdk.makeChallenge(first.connection, offer);
  const challenge = await sdk.readChallenge(last.connection, challengeId);
  return (await sdk.acceptChallenge(last.connection, challenge, last.deckId)).battleId;
}
