import { expect } from "chai";
import { artifacts } from "hardhat";
import type { BuildInfo } from "hardhat/types";
import { readFileSync } from "node:fs";
import path from "node:path";

interface AstNode {
  nodeType: string;
  name: string;
  kind?: string;
  visibility?: string;
  nodes: AstNode[];
}

type Notice = { notice?: string };
type UserDoc = Partial<Record<"methods" | "events" | "errors", Record<string, Notice | Notice[]>>>;

const builds = new Map<string, BuildInfo>();

/** Many contracts share one build, which is too large to parse for each. */
function buildOf(qualifiedName: string): BuildInfo {
  const debugFile = artifacts.formArtifactPathFromFullyQualifiedName(qualifiedName).replace(/json$/, "dbg.json");
  const file = path.resolve(path.dirname(debugFile), JSON.parse(readFileSync(debugFile, "utf8")).buildInfo);
  if (!builds.has(file)) builds.set(file, JSON.parse(readFileSync(file, "utf8")));
  return builds.get(file) as BuildInfo;
}

function sectionOf({ nodeType, kind, visibility }: AstNode): keyof UserDoc | undefined {
  if (nodeType === "EventDefinition") return "events";
  if (nodeType === "ErrorDefinition") return "errors";
  const isCallable = kind === "function" || nodeType === "VariableDeclaration";
  return isCallable && (visibility === "external" || visibility === "public") ? "methods" : undefined;
}

/** What a contract itself declares for the outside, with the notices that the compiler gives it, inherited or its own. */
function declarationsOf(qualifiedName: string) {
  const [source, contract] = qualifiedName.split(":");
  const { output } = buildOf(qualifiedName);
  const { metadata } = output.contracts[source][contract] as unknown as { metadata: string };
  const userdoc: UserDoc = JSON.parse(metadata).output.userdoc;
  const members = (output.sources[source].ast as AstNode).nodes.find(({ name }) => name === contract)?.nodes ?? [];
  return members.flatMap((member) => {
    const section = sectionOf(member);
    if (section === undefined) return [];
    const notices = Object.entries(userdoc[section] ?? {})
      .filter(([signature]) => signature.startsWith(`${member.name}(`))
      .flatMap(([, docs]) => [docs].flat().map(({ notice = "" }) => notice));
    return [{ section, name: `${contract}.${member.name}`, notices }];
  });
}

const isSentence = (notice: string) => /^\S+( +\S+){3,}\.$/.test(notice.trim());

describe("NatSpec", () => {
  let declarations: ReturnType<typeof declarationsOf>;
  before(async () => {
    const names = await artifacts.getAllFullyQualifiedNames();
    declarations = names.filter((name) => /^contracts\/(?!test\/)/.test(name)).flatMap(declarationsOf);
    builds.clear();
  });

  const sections = [
    ["methods", "external function and getter", "Lottery.settleDraw"],
    ["events", "event", "ILottery.DrawSettled"],
    ["errors", "error", "Names.NameIsNotUtf8"],
  ];
  for (const [section, what, example] of sections) {
    it(`gives every ${what} a notice that is a sentence`, () => {
      const all = declarations.filter((declared) => declared.section === section);
      expect(all.map(({ name }) => name)).to.include(example);
      const lacking = all.filter(({ notices }) => notices.length === 0 || !notices.every(isSentence));
      expect(lacking.map(({ name }) => name)).to.deep.equal([]);
    });
  }
});
