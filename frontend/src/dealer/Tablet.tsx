import { useLayoutEffect } from "react";
import { Redirect, useParams } from "wouter";

import { useCell, useOutbox, useSession, useView } from "../api";
import { Empty, LinkButton, Loaded } from "../kit";
import { catchUp, type Chain, chain } from "./chain";
import { Dealer } from "./Dealer";
import { Header } from "./Header";
import { useTaps } from "./useTaps";

export default function Tablet() {
  const { table } = useParams();
  const { device } = useSession();
  const { data: told, error } = useView("table-for-tablet", table ? { table } : null);
  const links = useCell(chain);
  const outbox = useOutbox();
  useLayoutEffect(() => told && catchUp(told), [told, links, outbox]);
  if (device && device.table !== table) return <Redirect to={`/dealer/${device.table}`} replace />;
  if (!table) {
    return (
      <Empty icon="tablet" title="This is not a table's tablet" action={<LinkButton href="/pair">Pair it</LinkButton>}>
        Pair it to a table, or open a table from the director's screen.
      </Empty>
    );
  }
  const data = !error && links?.base.view.table === table ? links : undefined;
  return <Loaded view={{ data, error }}>{(data) => <TabletAt key={table} links={data} />}</Loaded>;
}

function TabletAt({ links }: { links: Chain }) {
  const taps = useTaps(links);
  // Followed from the start, so that a ruling has its procedure when there is no network to ask.
  useView("table-rules", { table: taps.view.table });
  return <Dealer taps={taps} header={<Header />} />;
}
