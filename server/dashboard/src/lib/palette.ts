/** Colours for categories, which read on both themes. */
const palette = [
  "#6d6af0",
  "#14a89a",
  "#e8912d",
  "#e0558f",
  "#3b9be8",
  "#7fae2c",
  "#a869e0",
  "#e2614f",
  "#c9a417",
  "#2fb5cf",
  "#a9764f",
  "#f29bc0",
  "#3f8f4f",
];

export const grey = "#9096a8";

/** Categories beyond the palette share grey, so that no colour means two things. */
export const color = (index: number): string => palette[index] ?? grey;

/** The arrows from and to the dot that is chosen. */
export const [outgoing, incoming] = [color(0), color(2)];
