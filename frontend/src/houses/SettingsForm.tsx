import { type ReactNode, useState } from "react";

import { AmountInput, Button, Checkbox, DataTable, Select, TextInput, inALine, typedDecimal } from "../kit";
import { language } from "../language/catalog";
import { numbersIn } from "../language/numbers";
import "./houses.css";
import { blank, isPlain, isTabular, type Setting, valueIn, type Values } from "./settings";

export type { Setting };

interface Props {
  setting: Setting;
  value: unknown;
  onChange: (value: unknown) => void;
  /** In a table's cell, the name that screen readers get in place of a visible label. */
  cell?: string;
}

/** A form for a group of settings, made from its outline. */
export function SettingsForm<Group>({
  setting,
  value,
  onChange,
}: {
  setting: Setting;
  value: Group;
  onChange: (value: Group) => void;
}) {
  return (
    <div className="settings">
      {setting.fields.map((field) => (
        <Input
          key={field.key}
          setting={field}
          value={valueIn(value, field)}
          onChange={(changed) => onChange({ ...value, [field.key]: changed })}
        />
      ))}
    </div>
  );
}

function Input(props: Props) {
  const { setting, value, onChange } = props;
  if (isPlain(setting)) return <PlainInput {...props} />;
  if (setting.kind === "list" && !setting.optional && /whole|number/.test(setting.item!.kind))
    return <NumbersInput {...props} />;
  return (
    <fieldset className="setting-group stack tight">
      <legend>{setting.title}</legend>
      {setting.description && <p className="muted small">{setting.description}</p>}
      {setting.optional && (
        <Checkbox
          label={`Use ${setting.title.toLowerCase()}`}
          checked={value != null}
          onChange={(used) => onChange(used ? blank(setting) : null)}
        />
      )}
      {value != null && <Nested {...props} />}
    </fieldset>
  );
}

function Nested(props: Props) {
  const { setting, value, onChange } = props;
  if (setting.kind === "group") return <SettingsForm setting={setting} value={value} onChange={onChange} />;
  if (setting.kind === "mapping") return <MappingInput {...props} />;
  return <ListInput {...props} />;
}

const labelOf = ({ setting, cell }: Props) => ({
  label: cell ?? setting.title,
  hideLabel: !!cell,
  hint: !cell && setting.description,
});

function PlainInput(props: Props) {
  const { setting, value, onChange, cell } = props;
  const labelled = labelOf(props);
  const required = !setting.optional;
  switch (setting.kind) {
    case "flag":
      return (
        <Checkbox
          label={<span className={cell && "sr-only"}>{labelled.label}</span>}
          hint={labelled.hint}
          checked={!!value}
          onChange={onChange}
        />
      );
    case "choice": {
      const options = [...(setting.optional ? [{ value: "", label: "None" }] : []), ...setting.choices];
      return (
        <Select
          {...labelled}
          options={options}
          value={(value as string) ?? ""}
          onChange={(chosen) => onChange(chosen === "" && !required ? null : chosen)}
        />
      );
    }
    case "text":
      return (
        <TextInput
          {...labelled}
          maxLength={setting.most ?? undefined}
          value={(value as string) ?? ""}
          onChange={(text) => onChange(text || (required ? "" : null))}
        />
      );
    case "number":
      return (
        <TextInput
          {...labelled}
          type="number"
          step="any"
          required={required}
          value={String(value ?? "")}
          onChange={(text) => onChange(text === "" ? null : Number(text))}
        />
      );
    default:
      return (
        <AmountInput
          {...labelled}
          unit={setting.kind === "cents" ? "cents" : "chips"}
          required={required}
          value={value as number | null}
          onChange={onChange}
        />
      );
  }
}

/** A list of numbers on one line. What is no number goes to the server as it is, to be refused by name. */
function NumbersInput(props: Props) {
  const read = (text: string) => numbersIn(text, language).map((part) => typedDecimal(part) ?? part);
  const [typed, setTyped] = useState("");
  const shown = inALine(props.value as unknown[]);
  return (
    <TextInput
      {...labelOf(props)}
      value={inALine(read(typed)) === shown ? typed : shown}
      onChange={(text) => {
        setTyped(text);
        props.onChange(read(text));
      }}
    />
  );
}

function ListInput({ setting, value, onChange }: Props) {
  const item = setting.item!;
  const rows = value as unknown[];
  const room = rows.length < (setting.most ?? Infinity);
  const nameOf = (place: number) => `${setting.title} ${place + 1}`;
  const buttons = (row: unknown, place: number) => (
    <div className="row end">
      <Button
        size="small"
        variant="quiet"
        icon="up"
        aria-label={`Move ${nameOf(place)} up`}
        disabled={place === 0}
        onClick={() => onChange(rows.toSpliced(place - 1, 2, row, rows[place - 1]))}
      />
      <Button
        size="small"
        variant="quiet"
        icon="copy"
        aria-label={`Repeat ${nameOf(place)}`}
        disabled={!room}
        onClick={() => onChange(rows.toSpliced(place, 0, row))}
      />
      <Button
        size="small"
        variant="quiet"
        icon="trash"
        aria-label={`Remove ${nameOf(place)}`}
        disabled={rows.length <= (setting.least ?? 0)}
        onClick={() => onChange(rows.toSpliced(place, 1))}
      />
    </div>
  );
  const entry = (row: unknown, place: number) => ({
    setting: item,
    value: row,
    onChange: (changed: unknown) => onChange(rows.with(place, changed)),
  });
  const columnFor = (field: Setting) => ({
    header: field.title,
    cell: (row: unknown, place: number) => (
      <Input
        setting={field}
        cell={`${nameOf(place)}: ${field.title}`}
        value={valueIn(row, field)}
        onChange={(changed) => onChange(rows.with(place, { ...(row as Values), [field.key]: changed }))}
      />
    ),
  });

  let entries: ReactNode;
  if (isTabular(setting)) {
    const columns = [...item.fields.map(columnFor), { header: "Actions", hideHeader: true, cell: buttons }];
    entries = rows.length > 0 && <DataTable label={setting.title} rows={rows} columns={columns} pageSize={Infinity} />;
  } else if (isPlain(item)) {
    entries = rows.map((row, place) => (
      <div key={place} className="row">
        <div className="grow">
          <PlainInput {...entry(row, place)} cell={nameOf(place)} />
        </div>
        {buttons(row, place)}
      </div>
    ));
  } else {
    entries = rows.map((row, place) => (
      <Folded key={place} title={String((row as Values).name || nameOf(place))}>
        <Nested {...entry(row, place)} />
        {buttons(row, place)}
      </Folded>
    ));
  }
  return (
    <>
      {entries}
      <div className="row">
        <Button
          size="small"
          icon="plus"
          aria-label={`Add to ${setting.title}`}
          disabled={!room}
          onClick={() => onChange([...rows, blank(item)])}
        >
          Add
        </Button>
      </div>
    </>
  );
}

function MappingInput({ setting, value, onChange }: Props) {
  const entries = value as Values;
  const [name, setName] = useState("");
  const key = name.trim();
  const without = (gone: string) => Object.fromEntries(Object.entries(entries).filter(([other]) => other !== gone));
  return (
    <>
      {Object.entries(entries).map(([key, entry]) => (
        <Folded key={key} title={String((entry as Values | null)?.name || key)}>
          <Input
            setting={{ ...setting.item!, title: key }}
            value={entry}
            onChange={(changed) => onChange({ ...entries, [key]: changed })}
          />
          <div className="row end">
            <Button size="small" variant="quiet" icon="trash" onClick={() => onChange(without(key))}>
              Remove
            </Button>
          </div>
        </Folded>
      ))}
      <div className="row bottom">
        <TextInput
          label={`Short name of another of ${setting.title.toLowerCase()}`}
          maxLength={40}
          value={name}
          onChange={setName}
        />
        <Button
          icon="plus"
          disabled={!key || Object.hasOwn(entries, key)}
          onClick={() => {
            onChange({ ...entries, [key]: blank(setting.item!) });
            setName("");
          }}
        >
          Add
        </Button>
      </div>
    </>
  );
}

/** Its content is drawn only while it is open: a house may hold many structures of many levels. */
function Folded({ title, children }: { title: string; children: ReactNode }) {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {open && <div className="stack tight">{children}</div>}
    </details>
  );
}
