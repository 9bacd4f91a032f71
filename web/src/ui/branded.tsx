import { cardNounOf, type Deployment, printable } from "../../../src/core/formats";
import { addressesOf, readToken } from "../../../src/core/sdk";
import { defineRead } from "../chain/read";
import { useSession } from "../chain/session";
import { useRead } from "../chain/use-read";

const DEFAULT_NAMES = /\b(?:(?:Demmortal|Pepemon) card|(?:Demmortal|Pepemon|PPDEX)\b)/g;

const TOKEN_SYMBOL = defineRead({
  key: ["token symbol"],
  read: async (chain) => (await readToken(chain, addressesOf(chain, "pepemon").ppdex)).symbol,
});

function Renamed({ text, deployment }: { text: string; deployment: Deployment }) {
  const { names, brands, pepemon } = deployment;
  const symbol = useRead(pepemon && text.includes("PPDEX") ? TOKEN_SYMBOL : undefined).value;
  const ownNames: Record<string, string | undefined> = {
    "Demmortal card": cardNounOf(deployment, "demmortal"),
    "Pepemon card": cardNounOf(deployment, "pepemon"),
    Demmortal: names?.demmortal,
    Pepemon: brands?.pepemon?.creature?.one,
    PPDEX: symbol ?? (names && "tokens"),
  };
  // A game called "Pepemon Legends" must keep its name.
  const isInUse = (name: string) => Object.values(names ?? {}).some((own) => own?.includes(name));
  return <>{text.replace(DEFAULT_NAMES, (name) => (isInUse(name) ? name : printable(ownNames[name] ?? name)))}</>;
}

/** A message from the SDK, with the operator's names for the games, the creatures and the token in place of ours. */
export function Branded({ text }: { text: string }) {
  const { deployment } = useSession().network;
  return deployment && text.match(DEFAULT_NAMES) ? <Renamed text={text} deployment={deployment} /> : <>{text}</>;
}
