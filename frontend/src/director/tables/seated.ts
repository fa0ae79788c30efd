import type { Schema } from "../../api";

export type Table = Schema<"NightTable">;
export type Seated = Schema<"NightPlayer">;

export const seatedAt = (table: Table): Seated[] => table.seats.flatMap((seat) => seat.player ?? []);

export const toggled = <Item>(items: readonly Item[], item: Item) =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
