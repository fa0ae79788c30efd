import { Redirect, useParams } from "wouter";

import { useSession, useView, type ViewData } from "../api";
import { Empty, LinkButton, Loaded } from "../kit";
import { Dealer } from "./Dealer";
import { Header } from "./Header";
import { useTaps } from "./useTaps";

export default function Tablet() {
  const { table } = useParams();
  const { device } = useSession();
  const view = useView("table", table ? { table } : null);
  if (device && device.table !== table) return <Redirect to={`/dealer/${device.table}`} replace />;
  if (!table) {
    return (
      <Empty icon="tablet" title="This is not a table's tablet" action={<LinkButton href="/pair">Pair it</LinkButton>}>
        Pair it to a table, or open a table from the director's screen.
      </Empty>
    );
  }
  return <Loaded view={view}>{(data) => <TabletAt key={table} view={data} />}</Loaded>;
}

function TabletAt({ view }: { view: ViewData<"table"> }) {
  return <Dealer view={view} taps={useTaps(view)} header={<Header />} />;
}
