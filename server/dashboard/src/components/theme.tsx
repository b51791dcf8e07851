import { Moon, Sun } from "lucide";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { IconButton } from "./controls";

const key = "trace.theme";

/** Switches between light and dark. The page follows the system for as long as the two agree. */
export function ThemeButton(): VNode {
  const [chosen, setChosen] = useState(localStorage.getItem(key) ?? "");
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const other = (chosen || system) === "dark" ? "light" : "dark";
  useLayoutEffect(() => {
    document.documentElement.style.colorScheme = chosen;
    localStorage.setItem(key, chosen);
  }, [chosen]);
  return (
    <IconButton
      icon={other === "dark" ? Moon : Sun}
      label={`Use the ${other} theme`}
      onClick={() => setChosen(other === system ? "" : other)}
    />
  );
}
