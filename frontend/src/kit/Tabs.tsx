import { type KeyboardEvent, type ReactNode, useId } from "react";

interface TabsProps<Value> {
  label: string;
  tabs: readonly { value: Value; label: ReactNode }[];
  value: Value;
  onChange: (value: Value) => void;
  /** The chosen tab's content. */
  children?: ReactNode;
}

export function Tabs<Value extends string>({ label, tabs, value, onChange, children }: TabsProps<Value>) {
  const id = useId();

  function step(event: KeyboardEvent, from: number) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const next = by && tabs.at((from + by) % tabs.length);
    if (!next) return;
    onChange(next.value);
    document.getElementById(id + next.value)?.focus();
  }

  return (
    <div className="stack">
      <div className="tab-list" role="tablist" aria-label={label}>
        {tabs.map((tab, index) => (
          <button
            key={tab.value}
            id={id + tab.value}
            type="button"
            role="tab"
            aria-selected={tab.value === value}
            tabIndex={tab.value === value ? 0 : -1}
            onClick={() => onChange(tab.value)}
            onKeyDown={(event) => step(event, index)}
          >
            {tab.label}
          </button>
        ))}
      </div>
      {children && (
        <div className="stack" role="tabpanel" aria-labelledby={id + value}>
          {children}
        </div>
      )}
    </div>
  );
}
