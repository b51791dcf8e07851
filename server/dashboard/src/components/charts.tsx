import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { day, number, percent, sum } from "../lib/format";

export interface Share {
  name: string;
  value: number;
  color: string;
}

export function Swatch({ color }: { color: string }): VNode {
  return <i class="swatch" style={{ background: color }} />;
}

/** One bar of parts, over the list of them. */
export function Shares({ of }: { of: Share[] }): VNode {
  const total = sum(of, (share) => share.value);
  const shown = of.filter((share) => share.value > 0);
  return (
    <>
      <div class="shares">
        {shown.map((share) => (
          <i key={share.name} style={{ flexGrow: share.value / total, background: share.color }} />
        ))}
      </div>
      <ul class="share-list">
        {shown.map((share) => (
          <li key={share.name}>
            <Swatch color={share.color} />
            <span class="grow">{share.name}</span>
            <span class="muted">{number(share.value)}</span>
            <b>{percent(share.value, total)}</b>
          </li>
        ))}
      </ul>
    </>
  );
}

export function Meter({ share }: { share: number }): VNode {
  return (
    <span class="meter">
      <i style={{ width: `${100 * share}%` }} />
    </span>
  );
}

/** Names with a bar each, as long as its value. */
export function Ranking({ of }: { of: { name: ComponentChildren; value: number; text: string }[] }): VNode {
  const most = Math.max(...of.map((row) => row.value), 1e-9);
  return (
    <ul class="ranking">
      {of.map((row) => (
        <li>
          <span class="clip">{row.name}</span>
          <Meter share={row.value / most} />
          <span class="muted">{row.text}</span>
        </li>
      ))}
    </ul>
  );
}

interface ColumnsProps {
  label: string;
  series: { name: string; color: string }[];
  /** Each day has one value for each of the series. */
  days: { day: string; values: number[] }[];
  format: (value: number) => string;
}

/** Stacked columns by day. The legend gives the values of the day that is pointed at, or else of all. */
export function Columns({ label, series, days, format }: ColumnsProps): VNode {
  const [pointed, setPointed] = useState<ColumnsProps["days"][number]>();
  const total = (values: number[]): number => sum(values, (value) => value);
  const most = Math.max(...days.map((d) => total(d.values)), 1e-9);
  const step = 10 ** Math.floor(Math.log10(most));
  const top = Math.ceil(most / step) * step;
  return (
    <figure class="columns" aria-label={label}>
      <figcaption class="legend">
        <b>{pointed ? day(pointed.day, false) : "All days"}</b>
        {series.map(({ name, color }, i) => (
          <span key={name}>
            <Swatch color={color} /> {name} <b>{format(sum(pointed ? [pointed] : days, (d) => d.values[i] ?? 0))}</b>
          </span>
        ))}
      </figcaption>
      <div class="axis" aria-hidden="true">
        {[top, top / 2, 0].map((value) => (
          <span key={value}>{format(value)}</span>
        ))}
      </div>
      <div class="plot" onPointerLeave={() => setPointed(undefined)}>
        {days.map((d) => (
          <div key={d.day} role="img" aria-label={`${day(d.day)}: ${format(total(d.values))}`} onPointerEnter={() => setPointed(d)}>
            {series.map(({ name, color }, i) => (
              <i key={name} style={{ height: `${(100 * (d.values[i] ?? 0)) / top}%`, background: color }} />
            ))}
          </div>
        ))}
      </div>
      <div class="dates" aria-hidden="true">
        {[days[0], days[days.length >> 1], days.at(-1)].map((d) => d && <span>{day(d.day, false)}</span>)}
      </div>
    </figure>
  );
}
