import { useState } from "preact/hooks";
import {
  coinsPerDay,
  type Connection,
  type EconomyTokens,
  type Faucet,
  harvestCoins,
  parseAmount,
  printable,
  readBalances,
  readFarm,
  readFarmPosition,
  readFaucet,
  stakePpdex,
  takeFromFaucet,
  unstakePpdex,
} from "../../../../src/sdk";
import { useChainTime } from "../../chain/clock";
import { useReadAfterSending, useReadLive } from "../../chain/session";
import { showDuration, showEth } from "../../lib/format";
import { Form, TextField } from "../../ui/forms";
import { Facts, Panel } from "../../ui/layout";
import { SendButton } from "../../ui/send-button";
import { Loaded } from "../../ui/status";
import { showTokens } from "../tokens";

interface FundsProps {
  address: string;
  tokens: EconomyTokens;
}

function FaucetButton({ faucet, tokens }: { faucet: Faucet; tokens: EconomyTokens }) {
  const wait = faucet.nextTime - (useChainTime() ?? faucet.nextTime);
  const take = async (chain: Connection) =>
    `The faucet gave you ${showTokens((await takeFromFaucet(chain)).amount, tokens.ppdex)}.`;
  return (
    <>
      <p class="note">
        {wait > 0 ? `The faucet opens for you again in ${showDuration(wait)}.` : "On this network the faucet is free."}
      </p>
      <SendButton action={take} unavailable={wait > 0}>
        Take {showTokens(faucet.amount, tokens.ppdex)}
      </SendButton>
    </>
  );
}

export function Purse({ address, tokens }: FundsProps) {
  const balances = useReadLive((chain) => readBalances(chain, address), [address]);
  const faucet = useReadAfterSending((chain) => readFaucet(chain, address), [address]);
  return (
    <Panel title="Purse and faucet" icon="drop" class="purse">
      <Loaded task={balances}>
        {({ eth, ppdex, coin }) => (
          <Facts
            facts={{
              "To spend or stake": showTokens(ppdex, tokens.ppdex),
              "From the farm": showTokens(coin, tokens.coin),
              "For gas and fees": showEth(eth),
            }}
          />
        )}
      </Loaded>
      <Loaded task={faucet}>
        {(found) =>
          found ? <FaucetButton faucet={found} tokens={tokens} /> : <p class="note">This network has no faucet.</p>
        }
      </Loaded>
    </Panel>
  );
}

export function Farm({ address, tokens: { ppdex, coin } }: FundsProps) {
  const task = useReadLive((chain) => Promise.all([readFarm(chain), readFarmPosition(chain, address)]), [address]);
  const [text, setText] = useState("");
  const typed = () => parseAmount(text, "the amount", ppdex.decimals);
  const stake = async (chain: Connection) =>
    `You staked ${showTokens((await stakePpdex(chain, typed())).amount, ppdex)}.`;
  const unstake = async (chain: Connection) =>
    `You took back ${showTokens((await unstakePpdex(chain, text.trim() === "" ? "all" : typed())).amount, ppdex)}.`;
  const harvest = async (chain: Connection) => `You harvested ${showTokens((await harvestCoins(chain)).amount, coin)}.`;

  const harvestButton = (
    <SendButton action={harvest} unavailable={!task.value?.[1].earned}>
      Harvest
    </SendButton>
  );
  return (
    <Panel title="Farm" icon="sprout" aside={harvestButton}>
      <Loaded task={task}>
        {([farm, { staked, earned }]) => (
          <Facts
            facts={{
              Staked: showTokens(staked, ppdex),
              "Ready to harvest": showTokens(earned, coin),
              "Grows each day": showTokens(coinsPerDay(farm, staked), coin),
            }}
          />
        )}
      </Loaded>
      <Form>
        <TextField label={`Amount of ${printable(ppdex.symbol)}`} inputMode="decimal" value={text} onChange={setText} />
        <SendButton action={stake}>Stake</SendButton>
        <SendButton action={unstake} look="plain">
          {text.trim() === "" ? "Unstake all" : "Unstake"}
        </SendButton>
      </Form>
    </Panel>
  );
}
