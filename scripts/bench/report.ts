import { table } from "../../src/core/cli/layout";
import { AMSTERDAM_BUDGETS, GAS_BUDGETS, SPEEDUP_FLOORS } from "./budgets";
import type { Measurement } from "./measure";

const figure = (value: number) => Math.round(value).toLocaleString("en-US");

function ofKind<Kind extends Measurement["kind"]>(all: Measurement[], kind: Kind) {
  return all.filter((measurement): measurement is Extract<Measurement, { kind: Kind }> => measurement.kind === kind);
}

function budgeted(all: Measurement[]) {
  return Object.entries(GAS_BUDGETS).map(([key, budget]) => {
    const measured = ofKind(all, "budget").find((measurement) => measurement.key === key);
    if (measured === undefined) throw new Error(`${key} was not measured`);
    return { ...measured, budget };
  });
}

const byKey = (measured: { key: string; gas: number }[]) =>
  Object.fromEntries(measured.map(({ key, gas }) => [key, Math.round(gas)]));
const withJourneys = (all: Measurement[]) => byKey([...budgeted(all), ...ofKind(all, "journey")]);

const byPeer = (all: Measurement[]) =>
  Object.fromEntries(ofKind(all, "peer").map(({ key, mint50, transfers10 }) => [key, { mint50, transfers10 }]));
const amsterdamBudget = (key: string) => (key in AMSTERDAM_BUDGETS ? figure(AMSTERDAM_BUDGETS[key]) : "");

export function toFigures(osaka: Measurement[], amsterdam: Measurement[]) {
  return {
    gas: byKey(budgeted(osaka)),
    amsterdam: withJourneys(amsterdam),
    peers: { osaka: byPeer(osaka), amsterdam: byPeer(amsterdam) },
    engine: Object.fromEntries(ofKind(osaka, "engine").map(({ key, ratio }) => [key, Math.round(ratio * 10) / 10])),
  };
}

export function toGasSnapshot(all: Measurement[]): Record<string, number> {
  const growth = ofKind(all, "growth").map(({ label, gas }) => [label, Math.round(gas)]);
  return { ...withJourneys(all), ...Object.fromEntries(growth) };
}

export function missedBudgets(all: Measurement[]): string[] {
  const tooDear = [...ofKind(all, "budget"), ...ofKind(all, "growth")].flatMap((measured) => {
    const ownMax = measured.kind === "growth" ? measured.max : undefined;
    const max = measured.key === undefined ? (ownMax ?? Infinity) : GAS_BUDGETS[measured.key].max;
    const name = measured.kind === "growth" ? measured.label : measured.key;
    return measured.gas > max ? [`${name}: ${figure(measured.gas)} gas is over ${figure(max)}`] : [];
  });
  const tooSlow = ofKind(all, "engine").filter(({ key, ratio }) => ratio < SPEEDUP_FLOORS[key]);
  return [
    ...tooDear,
    ...tooSlow.map(({ key, ratio }) => `${key}: ${ratio.toFixed(1)} is under ${SPEEDUP_FLOORS[key]}`),
  ];
}

export function missedAmsterdamBudgets(amsterdam: Measurement[]): string[] {
  const measured = withJourneys(amsterdam);
  return Object.entries(AMSTERDAM_BUDGETS).flatMap(([key, max]) => {
    if (!(key in measured)) throw new Error(`${key} was not measured under Amsterdam`);
    return measured[key] > max ? [`${key}: ${figure(measured[key])} gas under Amsterdam is over ${figure(max)}`] : [];
  });
}

function peerTable(osaka: Measurement[], amsterdam: Measurement[]): string[] {
  const rows = ofKind(osaka, "peer").map(({ key, label, mint50, transfers10 }) => {
    const later = byPeer(amsterdam)[key];
    return [label, ...[mint50, later.mint50, transfers10, later.transfers10].map(figure)];
  });
  return table(["ERC-721", "Mint 50, Osaka", "Amsterdam", "Ten transfers, Osaka", "Amsterdam"], rows);
}

export function toTables(all: Measurement[], amsterdam: Measurement[]): string[] {
  const inAmsterdam = withJourneys(amsterdam);
  const operations = budgeted(all).map(({ key, gas, newSlots, budget }) => {
    const baseline = ofKind(all, "baseline").find((measurement) => measurement.key === key) ?? budget.quoted;
    return [
      budget.what,
      figure(gas),
      figure(budget.max),
      figure(inAmsterdam[key]),
      amsterdamBudget(key),
      newSlots,
      baseline ? figure(baseline.gas) : "",
      baseline?.label ?? "",
    ];
  });
  return [
    ...table(
      ["Operation", "Osaka", "Budget", "Amsterdam", "Budget", "New slots", "Baseline", "Baseline is"],
      operations,
    ),
    "",
    ...budgeted(all).flatMap(({ budget, note }) => (note ? [`${budget.what}: ${note}`] : [])),
    "",
    ...table(
      ["Journey", "Osaka", "Amsterdam", "Its budget"],
      ofKind(all, "journey").map(({ key, label, gas }) => [
        label,
        figure(gas),
        figure(inAmsterdam[key]),
        amsterdamBudget(key),
      ]),
    ),
    "",
    ...peerTable(all, amsterdam),
    "",
    ...table(
      ["Case", "Osaka", "New slots"],
      ofKind(all, "growth").map(({ label, gas, newSlots }) => [label, figure(gas), newSlots]),
    ),
    "",
    ...table(
      ["Engine", "Times faster", "Floor", ""],
      ofKind(all, "engine").map(({ key, ratio, note }) => [key, ratio.toFixed(1), SPEEDUP_FLOORS[key], note]),
    ),
  ];
}
