import { type Job, type JobFinder, type ModeJobs, withoutTickets } from "../../../core/ops/keeper/jobs";
import { chanceOf, countOf, fitBatch, pagesOf } from "../../../core/sdk";
import { readPaidPacksListedApart } from "../../../earlier/shop";
import { decksContract, pepemonCardsContract, shopContract, shopViews } from "../../pepemon/sdk";
import { readSealedPacks } from "../sdk";

declare module "../../../core/ops/keeper/log" {
  interface KeeperJobs {
    openPacks: true;
    releasePacks: true;
  }
}

const PACKS_PER_LOOK = 200;

const packs: JobFinder = async ({ connection }, { packBatch }) => {
  const sealed = await readSealedPacks(connection, PACKS_PER_LOOK);
  // A shop of 0.3.0 has packs that pay nothing. Those that pay go in jobs of their own, so the others cannot hold them up.
  const listed = sealed.length === 0 ? [] : await readPaidPacksListedApart(connection, PACKS_PER_LOOK);
  const paid = Array.from(listed ?? [], ({ id, ticket }) => ({ id: Number(id), ticket: Number(ticket) }));
  const others = sealed.filter(({ id }) => !paid.some((pack) => pack.id === id));
  const shop = shopContract(connection);

  async function jobsFor(job: "openPacks" | "releasePacks", all: typeof paid): Promise<Job[]> {
    if (all.length === 0) return [];
    const callFor = (some: typeof paid) => shop[job].populateTransaction(some.map(({ id }) => id));
    const most = Math.min(packBatch, all.length);
    // Whatever stops the estimate stops the job too, which then logs it.
    const size = await fitBatch(connection, most, (count) => callFor(all.slice(0, count))).catch(() => most);
    return Array.from(pagesOf(all.length, size), ({ offset, count }) => {
      const some = all.slice(offset, offset + count);
      return {
        job,
        fields: { ids: some.map(({ id }) => id).join() },
        call: () => callFor(some),
        ticket: some[0].ticket,
      };
    });
  }
  return {
    tickets: [...paid, ...others].map(({ ticket }) => ticket),
    async jobs(seeds) {
      const jobs = [];
      for (const some of [paid, others]) {
        const thatAre = (status: string) => some.filter(({ ticket }) => seeds.get(ticket) === status);
        jobs.push(
          ...(await jobsFor("openPacks", thatAre("ready"))),
          ...(await jobsFor("releasePacks", thatAre("expired"))),
        );
      }
      return jobs;
    },
  };
};

/** The packs behind those that a look sees. If the ones in front are put off, these still must not lose their hashes. */
const laterPacks: JobFinder = async ({ connection, head }) => {
  const { blockLife } = chanceOf(connection.deployment);
  const lastSeen = (await readSealedPacks(connection, PACKS_PER_LOOK)).at(PACKS_PER_LOOK - 1)?.id;
  const tickets: number[] = [];
  if (blockLife === undefined || lastSeen === undefined) return withoutTickets(() => []);
  const shop = shopContract(connection);
  for (const { offset, count } of pagesOf(Number(await shop.packCount()) - lastSeen, PACKS_PER_LOOK, "newest")) {
    const page = [...(await (await shopViews(connection)).packs(lastSeen + offset, count))];
    tickets.push(...page.filter(({ settledBlock }) => settledBlock === 0n).map(({ ticket }) => Number(ticket)));
    if (page[0].ticket < head.number - blockLife.longest) break;
  }
  return { tickets, jobs: () => [] };
};

const readHealth: ModeJobs["readHealth"] = async ({ connection }) => {
  const [cards, decks, packCount] = await Promise.all([
    pepemonCardsContract(connection).totalSupply(),
    decksContract(connection).deckCount(),
    shopContract(connection).packCount(),
  ]);
  const counts = [countOf(Number(cards), "card"), countOf(Number(decks), "deck"), countOf(Number(packCount), "pack")];
  return {
    facts: [
      `${connection.deployment.names?.pepemon ?? "Pepemon"}: players hold ${counts[0]}, have saved ${counts[1]}, and have bought ${counts[2]}.`,
    ],
    findings: [],
  };
};

export const shopJobs: ModeJobs = {
  finders: { packs },
  occasionalFinders: { laterPacks },
  overtakenErrors: [],
  readHealth,
};
