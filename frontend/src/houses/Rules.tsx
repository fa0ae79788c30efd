import type { ReactNode } from "react";

import type { Schemas } from "../api";
import { DataTable } from "../kit";
import "./houses.css";
import { isPlain, isTabular, type Setting, told, valueIn, type Values } from "./settings";

/** A group of settings in words, for the screen and for the players' sheet. */
export function Rules({ group, values }: { group: Setting; values: unknown }) {
  const inOneLine = (field: Setting) => {
    const value = valueIn(values, field);
    return (
      isPlain(field) ||
      value == null ||
      (field.kind === "list" && (isPlain(field.item!) || !(value as unknown[]).length))
    );
  };
  const fields = group.fields;
  return (
    <div>
      <div className="rules">
        {fields.filter(inOneLine).map((field) => (
          <div key={field.key} className="rule">
            <div>
              <strong>{field.title}</strong>
              {field.description && <div className="muted small">{field.description}</div>}
            </div>
            <div>{told(field, valueIn(values, field))}</div>
          </div>
        ))}
      </div>
      {fields
        .filter((field) => !inOneLine(field))
        .map((field) => (
          <Heading key={field.key} title={field.title} description={field.description}>
            <Nested setting={field} value={valueIn(values, field)} />
          </Heading>
        ))}
    </div>
  );
}

function Heading({ title, description, children }: { title: string; description?: string; children: ReactNode }) {
  return (
    <div className="rule-group">
      <h3>{title}</h3>
      {description && <p className="muted small">{description}</p>}
      {children}
    </div>
  );
}

function Nested({ setting, value }: { setting: Setting; value: unknown }) {
  if (isPlain(setting) || (setting.kind === "list" && isPlain(setting.item!))) return told(setting, value);
  if (setting.kind === "group") return <Rules group={setting} values={value} />;
  if (isTabular(setting)) {
    const rows = value as unknown[];
    const used = setting.item!.fields.filter((field) => rows.some((row) => valueIn(row, field)));
    const columns = used.map((field) => ({
      header: field.title,
      cell: (row: unknown) => (valueIn(row, field) ? told(field, valueIn(row, field)) : ""),
    }));
    return <DataTable label={setting.title} rows={rows} columns={columns} pageSize={Infinity} />;
  }
  return Object.entries(value as Values).map(([key, entry], place) => (
    <Heading
      key={key}
      title={String(
        (entry as Values | null)?.name || (setting.kind === "list" ? `${setting.title} ${place + 1}` : key),
      )}
    >
      <Nested setting={setting.item!} value={entry} />
    </Heading>
  ));
}

interface ChangesProps {
  changes: readonly Schemas["SettingChange"][];
  before?: string;
  after?: string;
  empty?: ReactNode;
}

export function Changes({ changes, before = "Before", after = "After", empty }: ChangesProps) {
  return (
    <DataTable
      label="Differences"
      rows={changes}
      rowKey={(change) => change.setting}
      empty={empty}
      columns={[
        { header: "Setting", cell: (change) => change.title },
        { header: before, cell: (change) => <span className="muted">{change.before}</span> },
        { header: after, cell: (change) => change.after },
      ]}
    />
  );
}
