import type { PackRecord } from "../../../../src/modes/shop/sdk";
import { useRead } from "../../chain/use-read";
import { countOf } from "../../lib/format";
import { Deadline } from "../../ui/seed-wait";
import { PACK_TERMS } from "./reads";

export function PackDeadline({ ticket, formatId }: Pick<PackRecord, "ticket" | "formatId">) {
  const commons = useRead(PACK_TERMS).value?.find((terms) => terms.formatId === formatId)?.fixedCommons;
  const rest = commons ? countOf(commons.length, "fixed common") : "fixed commons";
  return (
    <Deadline
      game="pepemon"
      ticket={ticket}
      cost={`If nobody opens the pack by then, it loses its five drawn cards and gives only its ${rest}.`}
    />
  );
}
