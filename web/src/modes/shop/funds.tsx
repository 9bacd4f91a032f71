import { useState } from "preact/hooks";
import { printable } from "../../../../src/core/formats";
import type { Connection } from "../../../../src/core/sdk";
import { type EconomyTokens, type Faucet, readFaucet, takeFromFaucet } from "../../../../src/modes/pepemon/sdk";
import { coinsPerDay, readFarm, stakePpdex, unstakePpdex } from "../../../../src/modes/shop/sdk";
import { useChainTime } from "../../chain/clock";
import { defineRead } from "../../chain/read";
import { etherOf, useRead } from "../../chain/use-read";
import { showCost, showDuration, showEth } from "../../lib/format";
import { ifValid, typedAmount } from "../../lib/typed";
import { allOf } from "../../lib/use-task";
import { ContractsVerdict } from "../../ui/contracts-verdict";
import { Form, TextField } from "../../ui/forms";
import { Facts, Panel } from "../../ui/layout";
import { SendButton } from "../../ui/send-button";
import { Loaded } from "../../ui/status";
import { showTokens } from "../pepemon/tokens";
import { harvestClaim } from "./claims";
import { balancesOf, positionOf } from "./reads";

const FARM = defineRead({ key: ["farm"], read: readFarm, follows: ["pepemon.farm"] });

const faucetOf = (account: string) =>
  defineRead({
    key: ["faucet", account],
    read: (chain) => readFaucet(chain, account),
    followsOwn: { account, contracts: ["pepemon.ppdex"] },
  });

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
      <SendButton id="faucet" action={take} unavailable={wait > 0}>
        Take {showTokens(faucet.amount, tokens.ppdex)}
      </SendButton>
    </>
  );
}

export function Balances({ address, tokens }: FundsProps) {
  const balances = allOf([useRead(balancesOf(address)), useRead(etherOf(address))], (held, eth) => ({ ...held, eth }));
  const faucet = useRead(faucetOf(address));
  return (
    <Panel title="Balances and faucet" icon="drop" class="purse">
      <Loaded task={balances}>
        {({ eth, ppdex, coin }) => (
          <Facts
            facts={{
              "To spend or stake": showTokens(ppdex, tokens.ppdex),
              "Game coins": showTokens(coin, tokens.coin),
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
  const task = allOf([useRead(FARM), useRead(positionOf(address))], (farm, position) => ({ farm, ...position }));
  const [text, setText] = useState("");
  const typed = () => typedAmount(text, "the amount", ppdex.decimals);
  async function stake(chain: Connection) {
    const { amount } = await stakePpdex(chain, typed());
    setText("");
    return `You staked ${showTokens(amount, ppdex)}.`;
  }
  async function unstake(chain: Connection) {
    const { amount } = await unstakePpdex(chain, text.trim() === "" ? "all" : typed());
    setText("");
    return `You took back ${showTokens(amount, ppdex)}.`;
  }

  const amount = ifValid(typed);
  const confirm = amount
    ? {
        title: `Stake ${showCost(amount, ppdex)}?`,
        warning: "It moves to the farm. You can take it back at any time, with no fee.",
        answer: "Stake it",
      }
    : undefined;
  const harvest = harvestClaim(task.value?.earned ?? 0n, coin);
  const harvestButton = (
    <SendButton id={harvest.id} action={harvest.action} unavailable={!task.value?.earned}>
      Harvest
    </SendButton>
  );
  return (
    <Panel title="Farm" icon="sprout" aside={harvestButton}>
      <Loaded task={task}>
        {({ farm, staked, earned }) => (
          <Facts
            facts={{
              Staked: showTokens(staked, ppdex),
              "Ready to harvest": showTokens(earned, coin),
              "Earned each day": showTokens(coinsPerDay(farm, staked), coin),
            }}
          />
        )}
      </Loaded>
      <Form>
        <TextField label={`Amount of ${printable(ppdex.symbol)}`} inputMode="decimal" value={text} onChange={setText} />
        <SendButton id="stake" action={stake} confirm={confirm}>
          Stake
        </SendButton>
        <SendButton id="unstake" action={unstake} look="plain">
          {text.trim() === "" ? "Unstake all" : "Unstake"}
        </SendButton>
        <ContractsVerdict mode="pepemon" />
      </Form>
    </Panel>
  );
}
