import { dataSlice } from "ethers";
import { tournamentsPlan } from "../../../deploy/tournaments";
import { type Deployment, parseAmount } from "../../formats";
import { QUICKNET } from "../../sdk";
import type { ModeOps } from "../mode";
import { tournamentJobs } from "./jobs";

export const tournamentOps: ModeOps<"tournaments"> = {
  title: "Tournaments",
  outsideContracts: () => ({}),
  async plan({ openFee, gameFee, marginSeconds, timelockNetwork: network = QUICKNET }) {
    const publicKey = [0, 32, 64].map((start) => dataSlice(network.publicKey, start, start + 32));
    const terms = {
      openFee: parseAmount(openFee, "tournaments.openFee"),
      gameFee: parseAmount(gameFee, "tournaments.gameFee"),
      timelock: { ...network, publicKey, marginSeconds },
    };
    return (steps, roles, { pepemon }) =>
      tournamentsPlan(steps, roles, pepemon as NonNullable<Deployment["pepemon"]>, terms);
  },
  owned: [],
  jobs: tournamentJobs,
};
