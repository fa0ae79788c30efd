import type { Schemas } from "../api";
import { chips, counted, decimal, money } from "../kit";

export type Setting = Schemas["Setting"];
export type Values = Record<string, unknown>;

export const isPlain = (setting: Setting) => !["list", "group", "mapping"].includes(setting.kind);

/** A list of groups that fits a table: a row for each entry, a column for each setting. */
export const isTabular = (setting: Setting) =>
  setting.kind === "list" &&
  setting.item?.kind === "group" &&
  setting.item.fields.every((field) => isPlain(field) || (field.kind === "list" && isPlain(field.item!)));

/** A group's value for one of its settings. The server may leave out those at their default. */
export const valueIn = (group: unknown, field: Setting) => {
  const value = (group as Values | null)?.[field.key];
  return value === undefined ? field.default : value;
};

export function blank(setting: Setting): unknown {
  if (setting.default != null) return setting.default;
  switch (setting.kind) {
    case "flag":
      return false;
    case "text":
      return "";
    case "choice":
      return setting.choices[0]?.value;
    case "list":
      return Array.from({ length: setting.least ?? 0 }, () => blank(setting.item!));
    case "mapping":
      return {};
    case "group":
      return Object.fromEntries(
        setting.fields.map((field) => [field.key, field.required ? blank(field) : (field.default ?? null)]),
      );
    default:
      return setting.least ?? 0;
  }
}

function measured(number: number, { kind, unit }: Setting): string {
  if (unit === "%" || unit === "basis point") return `${decimal(unit === "%" ? number : number / 100, 10)}%`;
  if (unit === "second") return counted(number, "second");
  if (unit === "minute") return counted(number, "minute");
  if (unit === "day") return counted(number, "day");
  if (unit === "big blind") return counted(number, "big blind");
  return unit ? counted(number, unit) : kind === "whole" ? chips(number) : decimal(number, 10);
}

export function told(setting: Setting, value: unknown): string {
  if (value == null || value === "") return "None";
  if (setting.zero && !value) return setting.zero;
  switch (setting.kind) {
    case "flag":
      return value ? "Yes" : "No";
    case "cents":
      return money(value as number);
    case "whole":
    case "number":
      return measured(value as number, setting);
    case "choice":
      return setting.choices.find((choice) => choice.value === value)?.label ?? String(value);
    case "list":
      return (value as unknown[]).map((entry) => told(setting.item!, entry)).join("; ") || "None";
    default:
      return String(value);
  }
}

/** A setting's path, as the form titles it. */
export function titleOf(path: string, sections: readonly Setting[]): string {
  const titles: string[] = [];
  let fields = sections;
  for (const part of path.split(".")) {
    const [key, row] = part.split(/[[\]]/);
    const setting = fields.find((field) => field.key === key);
    if (!setting) return path;
    titles.push(row ? `${setting.title} ${row}` : setting.title);
    fields = (setting.item ?? setting).fields;
  }
  return titles.join(" › ");
}

export const same = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

const isGroup = (value: unknown): value is Values => !!value && typeof value === "object" && !Array.isArray(value);

/** `onto`, with whatever changed from `before` to `after`. */
export function carriedOver<Value>(before: Value, after: Value, onto: Value): Value {
  if (same(before, after)) return onto;
  if (!isGroup(before) || !isGroup(after) || !isGroup(onto)) return after;
  const entries = Object.keys({ ...onto, ...after }).map((key) => [
    key,
    carriedOver(before[key], after[key], onto[key]),
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Value;
}
