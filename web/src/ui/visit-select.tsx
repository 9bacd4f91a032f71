import { useVisitState } from "../lib/route";
import { SelectField } from "./forms";

/** A list's filter or order, and its field. It starts at the first option, and Back and reload restore it. */
export function useVisitSelect(label: string, options: [value: string, text: string][]) {
  const [value, choose] = useVisitState(`select/${label}`, options[0][0]);
  return [value, <SelectField key={label} label={label} value={value} options={options} onChange={choose} />] as const;
}
