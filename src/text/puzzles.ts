import { t } from '@vscode/l10n';
import { LOGIC_LEVELS } from '../engine/mode';
import type { ShownGrid } from '../engine/orientation';
import { needsOf } from '../engine/pencil';
import type { PuzzleProgress } from '../protocol/snapshot';
import { enumerationOf, placeOf } from './units';

export const puzzleText = {
  dealing: (): string => t('Looking for a puzzle…'),
  invitation: (): string => t('Only a square that the numbers prove safe will open.'),
  /** The same for a mine, and for a safe square that is not proved. */
  slipped: (slips: number): string => t('Not proved safe, so nothing opened. Slips: {slips}', { slips }),
  next: (): string => t('Next Puzzle'),
  tools: (): string => t('Tools for thinking'),
  pencil: (): string => t('Pencil'),
  howToPencil: (safeKey = '–', mineKey = '–'): string =>
    t('Click or {safeKey}: suppose it safe. Right-click or {mineKey}: a mine.', { safeKey, mineKey }),
  erase: (): string => t('Erase'),
  erased: (): string => t('Pencil marks erased'),
  needs: (): string => t('Needs'),
  aboutNeeds: (): string => t('Show how many more mines each number needs'),
  needsShown: (areShown: boolean): string => (areShown ? t('Needs on') : t('Needs off')),
  noOdds: (): string => t('Minesweeper: a puzzle leaves nothing to chance, so it has no probabilities.'),
  noSuchLevel: (typed: string): string =>
    t('Minesweeper: "{typed}" is no level. There are: {levels}.', {
      typed,
      levels: enumerationOf(LOGIC_LEVELS),
    }),
};

export function countSlips(slips: number): string {
  return [t('no slips'), t('1 slip')].at(slips) ?? t('{slips} slips', { slips });
}

export function countHints(hints: number): string {
  return [t('no hints'), t('1 hint')].at(hints) ?? t('{hints} hints', { hints });
}

export function describeContradictions(
  grid: ShownGrid,
  squares: Uint8Array,
  { pencilMarks }: PuzzleProgress,
): string[] {
  return needsOf(grid, squares, new Map(pencilMarks))
    .filter(({ isContradicted }) => isContradicted)
    .map(({ square }) =>
      t('The pencil marks contradict the {number} at {place}.', {
        number: squares[square],
        place: placeOf(grid, square),
      }),
    );
}
