import { Fragment, type JsonFragment } from "ethers";
import { artifacts } from "hardhat";
import type { BuildInfo } from "hardhat/types";
import { readdirSync } from "node:fs";
import path from "node:path";
import { code, groupBy, oneLine, type Page } from "./page";

type Notice = { notice?: string } | undefined;
type UserDoc = Notice & Partial<Record<"methods" | "events" | "errors", Record<string, Notice | Notice[]>>>;
type AstNode = { name?: string; nodes?: AstNode[] };

interface Entry {
  name: string;
  head: string;
  notice: string;
}

const SECTIONS = { constructor: "methods", function: "methods", event: "events", error: "errors" } as const;
const isDocumentable = ({ type }: JsonFragment) => Object.hasOwn(SECTIONS, String(type));

function describeEntry(entry: JsonFragment, userdoc: UserDoc): Entry {
  const { type, name = "constructor", inputs = [], stateMutability } = entry;
  const key = type === "constructor" ? type : Fragment.from(entry).format("sighash");
  const [documented] = [userdoc[SECTIONS[type as keyof typeof SECTIONS]]?.[key]].flat();
  const kind = type === "event" || type === "error" ? `${type} ` : "";
  const parameters = inputs.map((input) => input.name || input.type).join(", ");
  const mutability = stateMutability === undefined || stateMutability === "nonpayable" ? "" : ` ${stateMutability}`;
  return { name, head: `${kind}${name}(${parameters})${mutability}`, notice: oneLine(documented?.notice ?? "") };
}

/** The functions, events and errors that OpenZeppelin and the other packages declare. */
function namesInPackages({ output }: BuildInfo): Set<string | undefined> {
  const namesIn = ({ name, nodes = [] }: AstNode): (string | undefined)[] => [name, ...nodes.flatMap(namesIn)];
  const outside = Object.entries(output.sources).filter(([file]) => !file.startsWith("contracts/"));
  return new Set(outside.flatMap(([, { ast }]) => namesIn(ast)));
}

async function readContract(name: string) {
  const { sourceName, abi } = await artifacts.readArtifact(name);
  const build = (await artifacts.getBuildInfo(`${sourceName}:${name}`)) as BuildInfo;
  const { metadata } = build.output.contracts[sourceName][name] as unknown as { metadata: string };
  const userdoc = JSON.parse(metadata).output.userdoc as UserDoc;
  const entries = abi.filter(isDocumentable).map((entry) => describeEntry(entry, userdoc));
  return { name, sourceName, notice: oneLine(userdoc.notice ?? ""), entries, inPackages: namesInPackages(build) };
}

/** The NatSpec of every contract that can be deployed. An entry that several share is given once. */
export async function contractsPage(root: string): Promise<Page> {
  const contracts = [];
  for (const file of readdirSync(path.join(root, "dist/artifacts"))) {
    contracts.push(await readContract(path.basename(file, ".json")));
  }
  const lines = ["# Contracts", "", "Made from the NatSpec by `npm run reference`. The full types are in `abi/`."];
  const givenUnder = new Map<string, string>();

  for (const contract of contracts.toSorted((a, b) => a.sourceName.localeCompare(b.sourceName, "en"))) {
    lines.push("", `## [${contract.name}](../../${contract.sourceName})`, "", contract.notice, "");
    const elsewhere: { name: string; where: string }[] = [];
    for (const { name, head, notice } of contract.entries) {
      const line = `- ${code(head)} ${notice}`;
      const where = !notice && contract.inPackages.has(name) ? "its libraries" : givenUnder.get(line);
      if (where !== undefined) {
        elsewhere.push({ name, where });
        continue;
      }
      lines.push(line.trimEnd());
      givenUnder.set(line, contract.name);
    }
    for (const [where, shared] of groupBy(elsewhere, ({ where }) => where)) {
      lines.push(`- As in ${where}: ${[...new Set(shared.map(({ name }) => name))].join(", ")}.`);
    }
  }
  return { name: "contracts", lines };
}
