import type { ComponentType } from "react";

import type { ViewData } from "../api";
import { useDealing } from "./dealing";

export interface TabletProps {
  table: string;
  view: ViewData<"table">;
}

/** What a folder's tablet.tsx may export. Each draws nothing at a table that is not its kind. */
interface SlotProps {
  /** One short line in the header. */
  Strip: TabletProps;
  /** Above "Start hand": what needs doing before the next deal. */
  Prompt: TabletProps;
  /** Buttons in the table's menu. One with the class "wide" takes a whole row. */
  TableActions: TabletProps & { close: () => void };
  /** Buttons in a seat's menu. */
  SeatActions: TabletProps & { seat: number; player: string | null; close: () => void };
  /** A word or two on a seat. */
  SeatBadges: TabletProps & { seat: number };
}

type Guest = { [Name in keyof SlotProps]?: ComponentType<SlotProps[Name]> };

const guests = Object.entries(import.meta.glob<Guest>("../*/tablet.tsx", { eager: true }));

export function Slot<Name extends keyof SlotProps>({ name, props }: { name: Name; props: SlotProps[Name] }) {
  const { offline, kept } = useDealing();
  // What the guests last heard from the room is behind the table once a tap is kept.
  if (props.view.host.kind === "practice" || (offline && kept.length > 0)) return null;
  return guests.map(([folder, guest]) => {
    const Part: ComponentType<SlotProps[Name]> | undefined = guest[name];
    return Part && <Part key={folder} {...props} />;
  });
}
