import { Fragment, type ReactNode, useEffect } from "react";
import { Link } from "wouter";

import { Icon, type IconName } from "./Icon";

export type Tone = "neutral" | "accent" | "good" | "warn" | "bad" | "info";

export function useTitle(title: string) {
  useEffect(() => {
    document.title = `${title} · Cardspeak`;
  }, [title]);
}

interface PageProps {
  title: string;
  subtitle?: ReactNode;
  actions?: ReactNode;
  back?: { href: string; label: string };
  width?: "narrow" | "normal" | "wide";
  children?: ReactNode;
}

export function Page({ title, subtitle, actions, back, width = "normal", children }: PageProps) {
  useTitle(title);
  return (
    <div className={`page stack ${width}`}>
      <div className="row spread bottom">
        <div>
          {back && (
            <Link className="page-back screen-only" href={back.href}>
              <Icon name="back" /> {back.label}
            </Link>
          )}
          <h1>{title}</h1>
          {subtitle && <div className="muted">{subtitle}</div>}
        </div>
        {actions && <div className="row">{actions}</div>}
      </div>
      {children}
    </div>
  );
}

interface PanelProps {
  title?: ReactNode;
  actions?: ReactNode;
  tone?: Tone;
  className?: string;
  children?: ReactNode;
}

export function Panel({ title, actions, tone, className = "", children }: PanelProps) {
  return (
    <section className={`panel stack ${tone ? `tone-${tone}` : ""} ${className}`}>
      {(title || actions) && (
        <div className="row spread">
          {title && <h2>{title}</h2>}
          {actions && <div className="row">{actions}</div>}
        </div>
      )}
      {children}
    </section>
  );
}

export function Badge({ tone = "neutral", icon, children }: { tone?: Tone; icon?: IconName; children: ReactNode }) {
  return (
    <span className={`badge tone-${tone}`}>
      {icon && <Icon name={icon} />}
      {children}
    </span>
  );
}

export function Stat({ label, value, hint, tone }: { label: string; value: ReactNode; hint?: ReactNode; tone?: Tone }) {
  return (
    <div>
      <div className="eyebrow">{label}</div>
      <div className={`stat-value ${tone ? `tone-${tone}` : ""}`}>{value}</div>
      {hint && <div className="muted small">{hint}</div>}
    </div>
  );
}

/** Labels and their values. One whose value is null, false or empty is left out. */
export function Facts({ facts }: { facts: [label: string, value: ReactNode][] }) {
  return (
    <dl className="facts">
      {facts.map(
        ([label, value], index) =>
          (value === 0 || !!value) && (
            <Fragment key={index}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </Fragment>
          ),
      )}
    </dl>
  );
}

export function Notice({ tone = "info", action, children }: { tone?: Tone; action?: ReactNode; children: ReactNode }) {
  return (
    <div className={`notice tone-${tone}`} role={tone === "bad" ? "alert" : "status"}>
      <Icon name={tone === "good" ? "check" : tone === "bad" || tone === "warn" ? "alert" : "info"} />
      <div className="grow">{children}</div>
      {action}
    </div>
  );
}

/** A refusal's sentence, or nothing while there is none. */
export function ErrorNotice({ error }: { error?: { message: string } | null }) {
  return error ? <Notice tone="bad">{error.message}</Notice> : null;
}

interface EmptyProps {
  title: string;
  icon?: IconName;
  action?: ReactNode;
  /** What to do next. */
  children?: ReactNode;
}

export function Empty({ title, icon = "chip", action, children }: EmptyProps) {
  return (
    <div className="empty-state">
      <Icon name={icon} size={36} />
      <p className="empty-title">{title}</p>
      {children && <div className="muted">{children}</div>}
      {action && <div className="row">{action}</div>}
    </div>
  );
}

export function Loading({ label = "Loading…" }: { label?: string }) {
  return (
    <div className="empty-state loading muted" role="status">
      {label}
    </div>
  );
}

interface LoadedProps<Data> {
  view: { data?: Data | null; error?: { message: string } | null };
  children: (data: Data) => ReactNode;
}

/** A view's three states: loading, refused, and here. */
export function Loaded<Data>({ view, children }: LoadedProps<Data>) {
  if (view.error) {
    return (
      <Empty icon="alert" title="This cannot be shown">
        <span role="alert">{view.error.message}</span>
      </Empty>
    );
  }
  return view.data == null ? <Loading /> : children(view.data);
}
