import { Board } from '../engine/board';
import { layoutOf } from '../engine/layout';
import { isOpen } from '../engine/square';
import type { LessonId, LessonTopic } from '../protocol/learn-page';

/**
 * The course, in order. `text/lessons.ts` has each lesson's words.
 *
 *     _  open, with any area that it opens    #  open and marked
 *     o  to be opened                         .  other safe square
 *     x  mine to be flagged                   *  other mine           F  flagged mine
 */
const BOARDS: Record<LessonId, string[]> = {
  numbers: ['_____', '__#__', '___x.', '___.*'],
  'all-safe': ['___o*', '_F#o.', '___o*'],
  'all-mines': ['______', '______', '___#__', '__xx__', '*..***'],
  chords: ['___.*', '___o.', '_F#o.', '_ooo*', '*...*'],
  'whole-board': ['_ooo*oo', 'ooo*ooo', 'oo*oooo', 'oooooo*', 'ooooooo', 'oooo*oo', 'o*o*ooo'],
  '1-1': ['_____', '##___', '*.o*.', '..*..'],
  '1-2': ['______', '_##___', 'o*.x*.', '..*...'],
  '1-2-1': ['_____', '_###_', 'oxoxo', '*...*'],
  '1-2-2-1': ['________', '__####__', '*ooxxoo*', '.*....*.'],
  reduction: ['__F__', '_###_', 'oxoxo', '*...*'],
  hole: ['_____', '__#__', '.*#.*', '.ooo.', '*...*'],
  overlap: ['___x*', '__#.*', '.*#*.', '.ooo.'],
  chain: ['___#.', '___#*', '*._*.', '*__#o', '.*ooo'],
  counting: ['___oo', '___*o', 'F_#_o', 'o.*.o'],
  guessing: ['#*..', '....', '..*.'],
};

export const LESSON_IDS = Object.keys(BOARDS) as LessonId[];

export function firstLesson(fits: (id: LessonId) => boolean): LessonTopic | undefined {
  const index = LESSON_IDS.findIndex(fits);
  return index < 0
    ? undefined
    : { kind: 'lesson', id: LESSON_IDS[index], number: index + 1, count: LESSON_IDS.length };
}

export interface Lesson {
  board: Board;
  /** The numbers that it is about. */
  clues: number[];
  /** The lesson is done when these are open and flagged. With none, it is done by the safest guess. */
  toOpen: number[];
  toFlag: number[];
}

export function lessonOf(id: LessonId): Lesson {
  const rows = BOARDS[id];
  const signs = Array.from(rows.join(''));
  const where = (wanted: string): number[] => [...signs.keys()].filter((square) => signs[square] === wanted);
  const mineAt = Uint8Array.from(signs, (sign) => Number('Fx*'.includes(sign)));
  const layout = layoutOf({ rows: rows.length, columns: rows[0].length }, mineAt);
  const board = new Board({ rows: layout.rows, columns: layout.columns, mines: layout.mines });
  board.lay(layout);
  for (const square of where('F')) board.play({ kind: 'flag', square });
  for (const square of [...where('_'), ...where('#')]) board.play({ kind: 'open', square });
  return { board, clues: where('#'), toOpen: where('o'), toFlag: where('x') };
}

/** The lesson's board with its answer, as `MiniBoard` takes it. */
export function pictureOfLesson(id: LessonId): string[] {
  const { squares } = lessonOf(id).board;
  const answers: Partial<Record<string, string>> = id === 'whole-board' ? {} : { o: 'o', x: '*', F: 'F' };
  return BOARDS[id].map((signs, row) =>
    Array.from(signs, (sign, column) => {
      const state = squares[row * signs.length + column];
      return isOpen(state) ? state : (answers[sign] ?? '.');
    }).join(''),
  );
}
