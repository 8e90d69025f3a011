import type { Size } from './grid';

export type LevelId = 'beginner' | 'beginner9' | 'beginner10' | 'intermediate' | 'expert' | 'evil';

export interface Level extends Size {
  id: LevelId;
}

export const LEVELS: readonly Level[] = [
  { id: 'beginner', rows: 8, columns: 8, mines: 10 },
  { id: 'beginner9', rows: 9, columns: 9, mines: 10 },
  { id: 'beginner10', rows: 10, columns: 10, mines: 16 },
  { id: 'intermediate', rows: 16, columns: 16, mines: 40 },
  { id: 'expert', rows: 16, columns: 30, mines: 99 },
  { id: 'evil', rows: 20, columns: 30, mines: 130 },
];

export function levelOf(size: Size): Level | undefined {
  return LEVELS.find(
    ({ rows, columns, mines }) => rows === size.rows && columns === size.columns && mines === size.mines,
  );
}
