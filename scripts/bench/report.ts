import { table } from "../../src/cli/layout";
import { GAS_BUDGETS, SPEEDUP_FLOORS } from "./budgets";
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

export function toFigures(osaka: Measurement[], amsterdam: Measurement[]) {
  return {
    gas: byKey(budgeted(osaka)),
    amsterdam: withJourneys(amsterdam),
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

export function toTables(all: Measurement[], amsterdam: Measurement[]): string[] {
  const inAmsterdam = withJourneys(amsterdam);
  const operations = budgeted(all).map(({ key, gas, newSlots, budget }) => {
    const baseline = ofKind(all, "baseline").find((measurement) => measurement.key === key) ?? budget.quoted;
    return [
      budget.what,
      figure(gas),
      figure(budget.max),
      figure(inAmsterdam[key]),
      newSlots,
      baseline ? figure(baseline.gas) : "",
      baseline?.label ?? "",
    ];
  });
  return [
    ...table(["Operation", "Osaka", "Budget", "Amsterdam", "New slots", "Baseline", "Baseline is"], operations),
    "",
    ...budgeted(all).flatMap(({ budget, note }) => (note ? [`${budget.what}: ${note}`] : [])),
    "",
    ...table(
      ["Journey", "Osaka", "Amsterdam"],
      ofKind(all, "journey").map(({ key, label, gas }) => [label, figure(gas), figure(inAmsterdam[key])]),
    ),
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
