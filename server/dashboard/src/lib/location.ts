/** A place in the code, as every tool gives it. */
export interface Location {
  /** The root of its project, where that is not the one of the URL. No tool gives this. */
  project?: string;
  path?: string;
  line?: number;
  end_line?: number;
  name?: string;
  note?: string;
  text?: string;
  symbol_id?: string;
  kind?: string;
  children?: Location[];
}

export const isBelow = (path: string, folder: string): boolean => path.startsWith(folder) && /[/\\]/.test(path.charAt(folder.length));
