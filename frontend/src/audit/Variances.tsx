import type { Schema } from "../api";
import { Badge, counted, Empty, Loaded, money, Panel } from "../kit";
import { useAnswer } from "./asking";
import { EventTable } from "./EventTable";
import { usePeriod } from "./filters";

type Variance = Schema<"UnexplainedVariance">;

function inWords({ amount, unit }: Variance) {
  const size = Math.abs(amount);
  return `${unit === "cents" ? money(size) : counted(size, "chip")} ${amount > 0 ? "over" : "short"}`;
}

export function Variances() {
  const { period, fields } = usePeriod();
  const variances = useAnswer<Variance[]>("variances", period);
  return (
    <>
      <div className="audit-fields few">{fields}</div>
      <p className="muted">
        Counts that disagreed with the record, and that no other count there cancels out. A stack 500 short beside one
        500 over is explained, and is not listed.
      </p>
      <Loaded view={variances}>
        {(variances) =>
          variances.length === 0 ? (
            <Empty icon="check" title="No variance is unexplained on these days" />
          ) : (
            variances.map((variance, index) => (
              <Panel
                key={index}
                title={`${variance.place}: ${variance.of}`}
                actions={<Badge tone="warn">{inWords(variance)}</Badge>}
              >
                <EventTable label={`Counts at ${variance.place}: ${variance.of}`} events={variance.counts} />
              </Panel>
            ))
          )
        }
      </Loaded>
    </>
  );
}
