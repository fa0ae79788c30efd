import { useState } from "react";
import { Redirect, useParams, useSearchParams } from "wouter";

import { type Schema, useSession, useView, type ViewData } from "../api";
import { Felt } from "../felt/Felt";
import { stakesInWords } from "../felt/words";
import { FloorCall } from "../floor/FloorCalls";
import { FloorPanel } from "../floor/FloorPanel";
import { AUDIT, Button, dateTime, Empty, FLOOR, LinkButton, Loaded, Page, useHasRole } from "../kit";
import { HandLog } from "./HandLog";
import { HandPicker } from "./HandPicker";
import { Scrubber } from "./Scrubber";
import "./replay.css";

export default function Replay() {
  const { table = "", hand } = useParams();
  const [search] = useSearchParams();
  const [at, before] = ["at", "before"].map((name) => Number(search.get(name)) || null);
  const view = useView("replay", { table, hand: hand ? Number(hand) : null, before });
  if (!hand && view.error?.code === "no_such_hand") {
    return (
      <Page title="Replay">
        <Empty
          icon="cards"
          title="No hand has been dealt here"
          action={<LinkButton href="/">Go to my screen</LinkButton>}
        >
          Each hand can be replayed from the moment the dealer starts it.
        </Empty>
      </Page>
    );
  }
  return (
    <Loaded view={view}>
      {(replay) =>
        // The address names the hand, so that the next deal does not take it from under a dispute.
        hand ? (
          <HandReplay key={`${table}/${hand}/${search}`} replay={replay} at={at ?? null} partial={!!before} />
        ) : (
          <Redirect to={`/replay/${table}/${replay.hand.number}${location.search}`} replace />
        )
      }
    </Loaded>
  );
}

/** Those dealt in who have left by the last of these frames, as last seen: a dispute is often about a bust. */
function goneBy(frames: Schema<"ReplayFrame">[]): Schema<"FeltSeat">[] {
  const dealtIn = frames.flatMap(({ felt }) => felt.seats.filter(({ status }) => status !== "waiting"));
  const lastSeen = new Map(dealtIn.map((seat) => [seat.seat, seat]));
  frames.at(-1)?.felt.seats.forEach(({ seat }) => lastSeen.delete(seat));
  return [...lastSeen.values()];
}

function HandReplay({ replay, at, partial }: { replay: ViewData<"replay">; at: number | null; partial: boolean }) {
  const { table, frames } = replay;
  const { device } = useSession();
  const [isFloor, mayPrint] = [useHasRole(FLOOR), useHasRole(AUDIT)];
  // Null follows the latest event.
  const [version, setVersion] = useState(at);
  const [picking, setPicking] = useState(false);
  const index = Math.max(
    0,
    frames.findLastIndex(({ line }) => version === null || line.version <= version),
  );
  const frame = frames[index];
  const number = replay.hand.number;
  const here = `/replay/${table}/${number}`;
  const earlier = replay.has_earlier_frames && frames[0] ? `${here}?before=${frames[0].line.version}` : undefined;
  if (at && earlier && !partial && at < frames[0]!.line.version)
    return <Redirect to={`${here}?before=${at + 1}`} replace />;
  if (!frame) return <Redirect to={here} replace />;

  const show = (to: number) => setVersion(to >= frames.length - 1 ? null : frames[Math.max(0, to)]!.line.version);
  const gone = goneBy(frames.slice(0, index + 1));
  const played = frames.findLast(({ felt }) => felt.hand?.number === number)?.felt.hand;
  const rules = isFloor && !partial;
  return (
    <Page
      title={`${replay.table_name}, hand ${number}`}
      subtitle={[played?.game_name, played && stakesInWords(played.stakes), dateTime(replay.hand.started_at_ms)]
        .filter(Boolean)
        .join(" · ")}
      width="wide"
      actions={
        <>
          {device && (
            <LinkButton variant="primary" size="large" href="/dealer">
              Back to dealing
            </LinkButton>
          )}
          {number > 1 && (
            <LinkButton icon="back" href={`/replay/${table}/${number - 1}`}>
              Hand {number - 1}
            </LinkButton>
          )}
          <Button icon="list" onClick={() => setPicking(true)}>
            All hands
          </Button>
          {number < replay.latest_hand && (
            <LinkButton icon="forward" href={`/replay/${table}/${number + 1}`}>
              Hand {number + 1}
            </LinkButton>
          )}
        </>
      }
    >
      <div className="replay">
        <div className="replay-stage">
          <div className="replay-felt">
            <Felt
              felt={{ ...frame.felt, seats: [...frame.felt.seats, ...gone] }}
              badges={(seat) => gone.some((each) => each.seat === seat) && <span className="chair-flag">Has left</span>}
              live={frame === frames.at(-1) && replay.hand.state === "under_way"}
            />
          </div>
          <Scrubber lines={frames.map(({ line }) => line)} index={index} onShow={show} />
        </div>
        <div className="replay-side">
          {(rules ? replay.floor_calls : []).map((call) => (
            <FloorCall
              key={call.version}
              {...{ table, call }}
              tableName={replay.table_name}
              playerName={frames.at(-1)?.felt.seats.find(({ seat }) => seat === call.seat)?.name}
              linked={call.hand !== number}
            />
          ))}
          <HandLog
            {...{ table, index, earlier, mayPrint }}
            later={partial ? here : undefined}
            lines={frames.map(({ line }) => line)}
            onShow={show}
          />
          {rules && <FloorPanel replay={replay} shown={frame.line} />}
        </div>
      </div>
      {picking && <HandPicker table={table} onClose={() => setPicking(false)} />}
    </Page>
  );
}
