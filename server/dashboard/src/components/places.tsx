import type { VNode } from "preact";
import { number } from "../lib/format";
import type { Location } from "../lib/location";
import { codeHref } from "../lib/router";

const families: [family: string, kinds: string[]][] = [
  ["callable", ["function", "method", "constructor"]],
  ["type", ["class", "struct", "interface", "trait", "enum", "type"]],
  ["file", ["module", "file"]],
];

/** The letter that stands for a kind of symbol. */
export function Kind({ of = "" }: { of?: string }): VNode {
  const family = families.find(([, kinds]) => kinds.includes(of))?.[0] ?? "value";
  return <span class={`kind ${family}`} title={of} data-letter={family === "file" ? "≡" : of.charAt(0) || "·"} aria-hidden="true" />;
}

/** A path that loses its start, rather than its name, where there is no room. */
export function Path({ path, line }: Pick<Location, "path" | "line">): VNode {
  return (
    <span class="path" title={path}>
      <bdi>{line ? `${path}:${line}` : path}</bdi>
    </span>
  );
}

export const placeHref = (place: Location): string => codeHref(place.symbol_id ?? place.path ?? "", place.line, place.project);

/** Links to places in the code. total counts those that were cut, too. */
export function Places({ of, total = 0 }: { of: Location[]; total?: number }): VNode {
  return (
    <ul class="places">
      {of.map((place) => (
        <li>
          <a href={placeHref(place)}>
            <Kind of={place.kind ?? "file"} />
            <span class="place-name">
              {place.name ?? place.path?.split("/").at(-1)} {place.note && <small>{place.note}</small>}
            </span>
            {place.path && <Path {...place} />}
          </a>
        </li>
      ))}
      {total > of.length && <li class="more">and {number(total - of.length)} more</li>}
    </ul>
  );
}
