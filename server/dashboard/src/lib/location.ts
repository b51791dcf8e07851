/** A place in the code, as every tool gives it. */
export interface Location {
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
