import type { ComponentChildren, VNode } from "preact";
import { Scroll } from "./layout";

interface Column<T> {
  head: string;
  cell: (row: T) => ComponentChildren;
  /** It takes the room that is left. */
  wide?: boolean;
  /** It is set to the right. */
  figure?: boolean;
}

export function Table<T>({ label, rows, columns }: { label: string; rows: T[]; columns: Column<T>[] }): VNode {
  const classOf = (column: Column<T>): string => (column.wide ? "wide" : column.figure ? "figure" : "");
  return (
    <Scroll label={`Table of ${label.toLowerCase()}`}>
      <table>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column.head} scope="col" class={classOf(column)}>
                {column.head}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr>
              {columns.map((column) => (
                <td key={column.head} class={classOf(column)}>
                  {column.cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroll>
  );
}
