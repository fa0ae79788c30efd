import { Link, useParams } from "wouter";

import { useSession, useView } from "../api";
import { LinkButton, Page } from "../kit";
import { Calendar } from "./Calendar";
import { Leaderboard } from "./Leaderboard";

/** The public schedule, of the whole room or of one series. */
export default function WhatsOn() {
  const { series } = useParams<{ series?: string }>();
  const { room } = useSession();
  const { data } = useView("schedule", { days: 1 });
  const name = data?.series.find((each) => each.series === series)?.name;
  return (
    <Page title={name ?? "What's on"} subtitle={room.name} width="narrow">
      <div className="row">
        {series && <Link href="/whats-on">All events</Link>}
        {!series &&
          data?.series.slice(0, 5).map((each) => (
            <Link key={each.series} href={`/whats-on/${each.series}`}>
              {each.name}
            </Link>
          ))}
      </div>
      {series && <Leaderboard series={series} />}
      <Calendar
        series={series}
        action={({ tournament }) =>
          tournament && (
            <LinkButton size="small" href={`/play/${tournament}`}>
              Follow
            </LinkButton>
          )
        }
      />
      {data && <a href={data.feed_path}>The schedule for your own calendar (iCalendar)</a>}
    </Page>
  );
}
