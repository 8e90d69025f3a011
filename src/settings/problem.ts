import type { Grid } from '../engine/grid';

export interface Range {
  min: number;
  max: number;
}

/** What a setting has to be. */
export type Expected =
  | { kind: 'whole-number' | 'columns-of-one-row' | 'zero-or-whole-number'; range: Range }
  | { kind: 'mines'; range: Range; grid: Grid }
  | { kind: 'one-of' | 'key-actions'; choices: readonly string[] }
  | { kind: 'free-key'; takenBy: string }
  | { kind: 'boolean' | 'key-object' | 'keys' };

/** VS Code does not enforce the settings' schema, so any value may arrive. */
export interface SettingProblem {
  /** Without "minesweeper.". */
  name: string;
  value: unknown;
  expected: Expected;
}
