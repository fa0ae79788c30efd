import { fetchView, type ViewData } from "../api";
import { spellerOf } from "../felt/words";
import { counted, dateTime, Facts, printSheet, Sheet, timeWithSeconds, toastRefusal } from "../kit";
import { StackChanges } from "./StackChanges";
import "./floor.css";

// As many as leave room on one page for ten stacks and the signatures.
const MOST_LINES = 36;

/** `version` is that of the ruling's event. */
export const printIncidentReport = (table: string, version: number) =>
  fetchView("ruling", { table, version }).then(
    (report) => printSheet(<IncidentReport report={report} />),
    toastRefusal,
  );

function IncidentReport({ report }: { report: ViewData<"ruling"> }) {
  const { ruling, floor_call: call } = report;
  const left = Math.max(0, report.lines.length - MOST_LINES);
  return (
    <Sheet
      title="Incident report"
      subtitle={`${ruling.table_name}, hand ${ruling.hand} · ${dateTime(ruling.at_ms)}`}
      signatures={[`Floor: ${ruling.by}`, "Dealer"]}
    >
      <div className="incident stack tight">
        <Facts
          facts={[
            ["Ruling", <strong>{ruling.finding}</strong>],
            ["Reason", ruling.reason],
            ["Rule", `${ruling.rule} (${report.house_name})`],
            ["Override", ruling.override && "The house's window for disputes had closed."],
            ["Ruled by", ruling.by],
            ["Dealer", report.dealers.join(", ")],
            ["Floor called", call && `${timeWithSeconds(call.at_ms)}: ${call.rule.title}. ${call.note}`],
          ]}
        />
        <StackChanges stacks={report.stacks} spell={spellerOf(report.unit)} />
        <h2>The hand</h2>
        {left > 0 && <p>The replay has the {counted(left, "earlier event")}.</p>}
        <ol>
          {report.lines.slice(left).map((line) => (
            <li key={line.version}>
              {timeWithSeconds(line.at_ms)} {line.undone ? <s>{line.sentence}</s> : line.sentence}{" "}
              {line.undone && "(taken back)"}
            </li>
          ))}
        </ol>
        <p>
          Event {ruling.version} in this table's log, with the fingerprint <code>{report.hash}</code>
        </p>
      </div>
    </Sheet>
  );
}
