import { dataSlice } from "ethers";
import { type Deployment, parseAmount } from "../../../core/formats";
import type { ModeOps } from "../../../core/ops/mode";
import { QUICKNET } from "../sdk";
import { tournamentJobs } from "./jobs";
import { tournamentsPlan } from "./plan";

export const tournamentOps: ModeOps<"tournaments"> = {
  name: "tournaments",
  title: "Tournaments",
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
  jobs: tournamentJobs,
};
