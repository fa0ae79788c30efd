import type { Schema } from "../api";
import { Button, Empty, LinkButton, Loaded, Panel, Select } from "../kit";
import { useAnswer, useFilter } from "./asking";
import { EventTable, typeInWords } from "./EventTable";
import { SubjectSelect, usePeriod } from "./filters";

export function Search() {
  const [player, setPlayer] = useFilter("player");
  const [staff, setStaff] = useFilter("staff");
  const [stream, setStream] = useFilter("stream");
  const [type, setType] = useFilter("type");
  const [before, setBefore] = useFilter("before");
  const { period, fields } = usePeriod("minute");
  const choices = useAnswer<Schema<"SearchChoices">>("choices").data;
  const found = useAnswer<Schema<"FoundEvents">>("events", {
    ...period,
    player: player.split(":")[1],
    staff: staff || null,
    stream: stream || null,
    type: type || null,
    before: before || null,
  });
  const staffOptions = Object.entries(choices?.staff ?? {})
    .map(([value, label]) => ({ value, label }))
    .sort((one, other) => one.label.localeCompare(other.label));
  const typeOptions = (choices?.types ?? []).map((value) => ({ value, label: typeInWords(value) }));
  const only = (kind: string) => (stream.startsWith(`${kind}:`) ? stream : "");

  return (
    <>
      <div className="audit-fields">
        <SubjectSelect kind="player" label="Player" any="Any player" value={player} onChange={setPlayer} />
        <Select
          label="Staff member"
          options={[{ value: "", label: "Anyone" }, ...staffOptions]}
          value={staff}
          onChange={setStaff}
        />
        <SubjectSelect kind="table" label="Table" any="Any table" value={only("table")} onChange={setStream} />
        <SubjectSelect
          kind="tournament"
          label="Or a tournament's desk"
          any="Any tournament"
          value={only("tournament")}
          onChange={setStream}
        />
        <Select
          label="Type"
          options={[
            { value: "", label: "Any type" },
            { value: "corrections", label: "All corrections" },
            ...typeOptions,
          ]}
          value={type}
          onChange={setType}
        />
        {fields}
      </div>
      <Panel
        title="Events, newest first"
        actions={
          <LinkButton size="small" variant="quiet" href="/audit/search">
            Clear the search
          </LinkButton>
        }
      >
        <Loaded view={found}>
          {({ events, older }) => (
            <>
              <EventTable
                label="Events"
                events={events}
                empty={
                  <Empty icon="search" title={older ? "Nothing so far" : "No event matches"}>
                    {older ? "Choose Older to keep looking." : "Widen the times, or take a filter away."}
                  </Empty>
                }
              />
              {(before || older) && (
                <div className="row end">
                  <Button size="small" disabled={!before} onClick={() => setBefore("")}>
                    Newest
                  </Button>
                  <Button size="small" disabled={!older} onClick={() => setBefore(older ?? "")}>
                    Older
                  </Button>
                </div>
              )}
            </>
          )}
        </Loaded>
      </Panel>
    </>
  );
}
