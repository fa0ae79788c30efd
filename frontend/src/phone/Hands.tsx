import { useState } from "react";
import { Link } from "wouter";

import { useAnswer } from "../access/useAnswer";
import { queryString, type Schema } from "../api";
import { Felt } from "../felt/Felt";
import { Badge, Button, chips, dateTime, Empty, Loaded, money, Notice } from "../kit";
import "../replay/replay.css";
import { Scrubber } from "../replay/Scrubber";
import { readMine } from "./asking";

const readHands = readMine<Schema<"MyHands">>;
const readReplay = readMine<Schema<"MyReplay">>;

const named = (hand: Schema<"MyHand">) => `${hand.table_name}, hand ${hand.hand}`;

function Net({ hand }: { hand: Schema<"MyHand"> }) {
  const amount = (hand.unit === "cents" ? money : chips)(Math.abs(hand.net));
  if (hand.void) return <Badge>Void</Badge>;
  if (hand.net > 0) return <Badge tone="good">{`Up ${amount}`}</Badge>;
  return <Badge>{hand.net ? `Down ${amount}` : "Even"}</Badge>;
}

export function Hands() {
  return (
    <ul className="phone-hands" aria-label="Your hands">
      <Page before_ms={null} />
    </ul>
  );
}

function Page({ before_ms }: { before_ms: number | null }) {
  const [more, setMore] = useState(false);
  const view = useAnswer(readHands, `hands/?${queryString({ before_ms })}`);
  const { hands = [], earlier_ms = null } = view.data ?? {};
  if (!view.data || (!hands.length && before_ms === null && earlier_ms === null)) {
    return (
      <li>
        <Loaded view={view}>
          {() => (
            <Empty icon="cards" title="No hands yet">
              A hand shows here when it is over, if the dealer entered it on a tablet.
            </Empty>
          )}
        </Loaded>
      </li>
    );
  }
  return (
    <>
      {hands.map((hand) => (
        <li key={`${hand.table}/${hand.hand}`}>
          <Link href={`/phone/hands/${hand.table}/${hand.hand}`}>
            <span className="grow">
              {named(hand)}
              <div className="muted small">{dateTime(hand.at_ms)}</div>
            </span>
            <Net hand={hand} />
          </Link>
        </li>
      ))}
      {earlier_ms !== null &&
        (more ? (
          <Page before_ms={earlier_ms} />
        ) : (
          <li>
            <Button onClick={() => setMore(true)}>Earlier hands</Button>
          </li>
        ))}
    </>
  );
}

export function HandReplay({ table, hand }: { table: string; hand: string }) {
  const [index, setIndex] = useState(0);
  return (
    <Loaded view={useAnswer(readReplay, `replay/?${queryString({ table, hand })}`)}>
      {({ hand, frames }) => (
        <>
          <div className="row spread">
            <h2>{named(hand)}</h2>
            <Net hand={hand} />
          </div>
          {hand.corrected && <Notice>The floor corrected this hand afterwards. The amount above counts that.</Notice>}
          {frames[index] && (
            <>
              <div className="phone-felt">
                <Felt
                  felt={frames[index].felt}
                  live={false}
                  badges={(seat) => seat === hand.seat && <span className="chair-flag">You</span>}
                />
              </div>
              <Scrubber
                lines={frames.map(({ line }) => line)}
                index={index}
                onShow={(to) => setIndex(Math.min(Math.max(to, 0), frames.length - 1))}
              />
            </>
          )}
        </>
      )}
    </Loaded>
  );
}
