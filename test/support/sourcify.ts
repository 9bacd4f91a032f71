// Sourcify's API 2.1.0, as its OpenAPI description gives it: a submission is answered with 202 and a job, and a job
// that fails is still a 200. It compiles nothing.
import { randomUUID } from "node:crypto";
import { text } from "node:stream/consumers";
import { z } from "zod";
import { listenOnLoopback } from "./chain";

const bodySchema = z.strictObject({
  stdJsonInput: z.looseObject({
    language: z.literal("Solidity"),
    sources: z.record(z.string(), z.object({ content: z.string() })),
    settings: z.looseObject({}),
  }),
  compilerVersion: z.string().regex(/^v?\d+\.\d+\.\d+\+commit\.[0-9a-f]{8}$/),
  contractIdentifier: z.string().regex(/^.+:\w+$/),
  creationTransactionHash: z
    .string()
    .regex(/^0x[0-9a-f]{64}$/i)
    .optional(),
});
type Body = z.infer<typeof bodySchema>;

const refusal = (customCode: string, message: string) => ({ customCode, message, errorId: randomUUID() });

/** Its API is under /server. */
export async function serveSourcify({ pendingPolls = 0 } = {}) {
  const verified = new Map<string, Body>();
  const jobs = new Map<string, { address: string; body: Body; polls: number }>();

  function submit(address: string, given: unknown): [number, object] {
    const body = bodySchema.safeParse(given).data;
    if (!/^0x[0-9a-f]{40}$/i.test(address)) return [400, refusal("invalid_parameter", "Invalid address")];
    if (body === undefined) return [400, refusal("invalid_parameter", "Invalid body")];
    if (verified.has(address)) return [409, refusal("already_verified", "Already verified")];
    const verificationId = randomUUID();
    jobs.set(verificationId, { address, body, polls: 0 });
    return [202, { verificationId }];
  }

  function poll(verificationId: string): [number, object] {
    const job = jobs.get(verificationId);
    if (job === undefined) return [404, refusal("job_not_found", "No such job")];
    const { address, body } = job;
    const unmatched = {
      verificationId,
      isJobCompleted: job.polls++ >= pendingPolls,
      contract: { match: null, address },
    };
    if (!unmatched.isJobCompleted) return [200, unmatched];
    if (!(body.contractIdentifier.split(":")[0] in body.stdJsonInput.sources)) {
      return [
        200,
        {
          ...unmatched,
          error: refusal("contract_not_found_in_compiler_output", "Contract not found in compiler output"),
        },
      ];
    }
    verified.set(address, body);
    return [200, { ...unmatched, contract: { match: "match", address } }];
  }

  const server = await listenOnLoopback(async (request, response) => {
    const [, id, address] = /^\/server\/v2\/verify\/([\w-]+)(?:\/(\w+))?$/.exec(request.url ?? "") ?? [];
    if (id === undefined) return void response.writeHead(404).end("Not found");
    const isJson = request.headers["content-type"] === "application/json";
    const [status, answer] =
      request.method === "POST" ? submit(address, isJson && JSON.parse(await text(request))) : poll(id);
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(answer));
  });
  return { ...server, verified };
}
