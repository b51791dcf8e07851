import { Search as SearchIcon } from "lucide";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { callTool, messageOf, sleep } from "../lib/api";
import { useLive } from "../lib/live";
import type { Location } from "../lib/location";
import { codeHref, go } from "../lib/router";
import { Icon } from "./icon";
import { Kind, Path } from "./places";

const limit = 12;

interface Found {
  query: string;
  hits: Location[];
  error?: string;
}

/** Gives the names that complete a query at once, and fills up with what search makes of it when the typing pauses. */
function useHits(query: string): Found | undefined {
  const [found, setFound] = useState<Found>();
  const { remote } = useLive();
  useLayoutEffect(() => {
    const control = new AbortController();
    const ask = async (tool: string): Promise<Location[]> =>
      (await callTool<{ results?: Location[] }>(tool, { query, limit }, control.signal)).results ?? [];
    const find = async (): Promise<void> => {
      if (remote) await sleep(300); // Its requests are rationed.
      const names = query.includes(" ") ? [] : await ask("complete_symbol");
      if (names.length > 0) setFound({ query, hits: names });
      if (names.length === limit) return;
      if (names.length > 0) await sleep(200);
      const others = (await ask("search")).filter((hit) => !names.some((name) => name.symbol_id === hit.symbol_id));
      setFound({ query, hits: [...names, ...others].slice(0, limit) });
    };
    if (query) find().catch((error) => control.signal.aborted || setFound({ query, hits: [], error: messageOf(error) }));
    else setFound(undefined);
    return () => control.abort();
  }, [query]);
  return found;
}

export function Search(): VNode {
  const [text, setText] = useState("");
  const [active, setActive] = useState(0);
  const [focused, setFocused] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  const entered = useRef(false);
  const found = useHits(text.trim());
  const hits = found?.hits ?? [];
  const current = found?.query === text.trim();

  useEffect(() => {
    const shortcut = (event: KeyboardEvent): void => {
      const typing = (event.target as Element).matches("input, textarea, select");
      if ((event.key === "/" && !typing) || (event.key === "k" && (event.ctrlKey || event.metaKey))) {
        event.preventDefault();
        input.current?.focus();
        input.current?.select();
      }
    };
    addEventListener("keydown", shortcut);
    return () => removeEventListener("keydown", shortcut);
  }, []);

  const open = (hit?: Location): void => {
    entered.current = false;
    if (!hit?.symbol_id) return;
    go(codeHref(hit.symbol_id));
    setText("");
    document.querySelector("main")?.focus();
  };
  // Enter may be pressed before the hits of the last letter are here.
  useLayoutEffect(() => void (entered.current && current && open(hits[0])), [found]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: hits.length - 1 }[event.key];
    if (step !== undefined && hits.length > 0) setActive((active + step) % hits.length);
    else if (event.key === "Enter" && current) open(hits[active]);
    else if (event.key === "Enter") entered.current = true;
    else if (event.key === "Escape") text ? setText("") : input.current?.blur();
    else return;
    event.preventDefault();
  };
  const expanded = focused && hits.length > 0;

  return (
    <search class="search">
      <Icon of={SearchIcon} />
      <input
        ref={input}
        type="text"
        role="combobox"
        aria-label="Search the code"
        aria-autocomplete="list"
        aria-expanded={expanded}
        aria-controls="hits"
        aria-activedescendant={expanded ? `hit-${active}` : undefined}
        placeholder="Search symbols and files, or describe the code"
        autocomplete="off"
        spellcheck={false}
        value={text}
        onInput={(event) => {
          entered.current = false;
          setText(event.currentTarget.value);
          setActive(0);
        }}
        onKeyDown={onKeyDown}
        onFocus={() => setFocused(true)}
        onBlur={() => setFocused(false)}
      />
      <kbd>/</kbd>
      <div id="hits" class="hits" role="listbox" aria-label="Hits" aria-busy={expanded && !current} hidden={!expanded}>
        {hits.map((hit, i) => (
          <div
            id={`hit-${i}`}
            role="option"
            tabIndex={-1}
            aria-selected={i === active}
            onPointerMove={() => setActive(i)}
            onPointerDown={(event) => {
              event.preventDefault();
              open(hit);
            }}
          >
            <Kind of={hit.kind} />
            <span class="place-name">{hit.name ?? hit.path?.split("/").at(-1)}</span>
            <Path {...hit} />
          </div>
        ))}
      </div>
      {focused && found && hits.length === 0 && (
        <p class="hits none" role="status">
          {found.error ?? `Nothing in this project matches “${found.query}”.`}
        </p>
      )}
    </search>
  );
}
