import { useState } from "react";

import { type Schema, serverNow } from "../api";
import { Empty, Facts, LinkButton, Loaded, Notice, Panel, TextInput } from "../kit";
import { fromRoomClock, onRoomClock, replayPath, useAnswer, useFilter } from "./asking";

export function Moment() {
  const [openedMs] = useState(serverNow);
  const [chosen, setChosen] = useFilter("at");
  const at = chosen || onRoomClock(openedMs);
  // To the end of that second, so that an event's own time shows the room after it.
  const atMs = (fromRoomClock(at) ?? openedMs) + 999;
  const room = useAnswer<Schema<"RoomAtMoment">>("moment", { at_ms: atMs });
  return (
    <>
      <div className="audit-fields few">
        <TextInput label="The room as it stood at" type="datetime-local" step={1} value={at} onChange={setChosen} />
      </div>
      <Loaded view={room}>
        {({ streams, cut_short }) =>
          streams.length === 0 ? (
            <Empty icon="clock" title="No game was open then">
              Choose another time. A time in “Search the log” leads here too.
            </Empty>
          ) : (
            <>
              {cut_short && <Notice>These are the first {streams.length} games and tables.</Notice>}
              <div className="grid">
                {streams.map(({ stream, version, glance, table, hand }) => (
                  <Panel key={stream} title={glance.title}>
                    <div className="row spread">
                      <span className="muted">{glance.status}</span>
                      {table && hand && (
                        <LinkButton size="small" icon="play" href={replayPath(table, hand, version)}>
                          Replay
                        </LinkButton>
                      )}
                    </div>
                    <Facts facts={glance.facts as [string, string][]} />
                  </Panel>
                ))}
              </div>
            </>
          )
        }
      </Loaded>
    </>
  );
}
