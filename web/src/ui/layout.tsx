import type { ComponentChildren } from "preact";
import { useEffect, useId } from "preact/hooks";
import { useSiteTitle } from "../chain/brand";
import { Icon, type IconName } from "./icon";

interface PageProps {
  title: string;
  lead?: ComponentChildren;
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

export function useTitle(title: string): void {
  const site = useSiteTitle();
  useEffect(() => void (document.title = `${title} · ${site}`), [title, site]);
}

export function Page({ title, lead, actions, children }: PageProps) {
  useTitle(title);
  return (
    <>
      <header class="page-head">
        <div>
          <h1>{title}</h1>
          {lead && <p class="lead">{lead}</p>}
        </div>
        {actions && <div class="row">{actions}</div>}
      </header>
      {children}
    </>
  );
}

interface PanelProps {
  title: string;
  icon?: IconName;
  aside?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

export function Panel({ title, icon, aside, class: extra = "", children }: PanelProps) {
  const id = useId();
  return (
    <section class={`panel ${extra}`} aria-labelledby={id}>
      <header>
        <h2 id={id}>
          {icon && <Icon name={icon} />}
          {title}
        </h2>
        {aside}
      </header>
      {children}
    </section>
  );
}

/** Labelled figures. One whose value is undefined is left out. */
export function Facts({ facts }: { facts: Record<string, ComponentChildren> }) {
  const shown = Object.entries(facts).filter(([, value]) => value !== undefined);
  return (
    <dl class="facts">
      {shown.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Meter({ value, max, label }: { value: number; max: number; label: string }) {
  return (
    <div class="meter" role="meter" aria-label={label} aria-valuenow={value} aria-valuemin={0} aria-valuemax={max}>
      <span style={{ "--full": String(max > 0 ? Math.min(1, value / max) : 0) }} />
    </div>
  );
}

export function Steps({ title, steps }: { title: string; steps: Record<string, string> }) {
  return (
    <Panel title={title}>
      <ol class="steps">
        {Object.entries(steps).map(([name, text]) => (
          <li key={name}>
            <h3>{name}</h3>
            <p>{text}</p>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
