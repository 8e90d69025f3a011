import type { Size } from './grid';
import { describeSize } from './words';

export interface Level extends Size {
  name: string;
}

export const LEVELS: readonly Level[] = [
  { name: 'Beginner', rows: 8, columns: 8, mines: 10 },
  { name: 'Beginner 9×9', rows: 9, columns: 9, mines: 10 },
  { name: 'Beginner 10×10', rows: 10, columns: 10, mines: 16 },
  { name: 'Intermediate', rows: 16, columns: 16, mines: 40 },
  { name: 'Expert', rows: 16, columns: 30, mines: 99 },
  { name: 'Evil', rows: 20, columns: 30, mines: 130 },
];

export function levelOf(size: Size): Level | undefined {
  return LEVELS.find(
    ({ rows, columns, mines }) => rows === size.rows && columns === size.columns && mines === size.mines,
  );
}

export function levelName(size: Size): string {
  return levelOf(size)?.name ?? describeSize(size);
}
