// The words of the course. `training/lessons.ts` has the boards that they are about.
import { t } from '@vscode/l10n';
import type { LessonId } from '../protocol/learn-page';
import { techniqueName } from './techniques';

export function lessonTitle(id: LessonId): string {
  switch (id) {
    case 'numbers':
      return t('What a number means');
    case 'all-safe':
      return t('Safe squares');
    case 'all-mines':
      return t('Certain mines');
    case 'chords':
      return t('Chords');
    case 'whole-board':
      return t('A whole board');
    case 'guessing':
      return t('Guessing well');
    default:
      return techniqueName(id);
  }
}

/** `mark` is the sign for the lesson's marked numbers. */
export function lessonTask(id: LessonId, mark: string): string {
  const names = { mark };
  return {
    numbers: t(
      'Some hidden squares hold a mine. A number counts the mines in the eight squares around it, corners included. The marked 1 {mark} touches only one hidden square, so that is its mine. Put a flag on it.',
      names,
    ),
    'all-safe': t(
      'The marked 1 {mark} has its one mine flagged already. So every other square that it touches is safe. Open all three.',
      names,
    ),
    'all-mines': t(
      'Each marked 2 {mark} touches just two hidden squares, so both must be mines. Flag all four.',
      names,
    ),
    chords: t(
      'The marked 1 {mark} has its flag, so its other neighbours are safe. A chord opens them all in one move. Play it on the number itself.',
      names,
    ),
    'whole-board': t(
      'Open every safe square to win. Take turns with your two rules: flag where a number has just enough hidden squares, and open where it has all its flags. Start at a 1 that touches a single hidden square.',
    ),
    '1-1': t(
      'Look at the two marked 1s {mark}. The one at the edge has its mine in one of two squares. Both touch the other 1, which is then satisfied. Open its third square.',
      names,
    ),
    '1-2': t(
      'The two squares that the marked 1 and 2 {mark} share can hold only one mine. So the 2 has its second mine in its third square: flag that. The 1 gets its mine from the shared squares: open its third.',
      names,
    ),
    '1-2-1': t(
      'A 1-2-1 {mark} is a 1-2 from either side. Each puts a mine at the far side of the 2. Flag both, and open the square between them.',
      names,
    ),
    '1-2-2-1': t(
      'A 1-2-2-1 {mark} is two 1-2s, back to back. Work out each, then flag the two mines and open the square at each 1.',
      names,
    ),
    reduction: t(
      'Each marked number {mark} has one mine flagged already. Count only what each still needs, and a pattern that you know appears. Flag its mines, and open the square between them.',
      names,
    ),
    hole: t(
      'The upper marked 1 {mark} has its mine to the left or the right of the 1 in the pocket. Either way, that satisfies the 1 in the pocket. Open the three squares behind it.',
      names,
    ),
    overlap: t(
      'Two numbers need not stand in a pattern. The marked 3 and 2 {mark} share three squares, which can hold only two mines. Flag the other square of the 3, and open the other squares of the 2.',
      names,
    ),
    chain: t(
      'Pass on what you know along the marked numbers {mark}. The top 1 has one mine in its two squares. So the 2 has one mine in its other two. Both of those touch the lowest 1: open the rest of its squares.',
      names,
    ),
    counting: t(
      'Only two mines are left, as the counter shows. The marked numbers {mark} share no square, and each needs one more mine. Open all the squares that neither of them touches.',
      names,
    ),
    guessing: t(
      'Sometimes nothing is certain. One mine is among the three squares of the marked 1 {mark}. The only other mine is among the remaining eight. Open a square with the lowest risk.',
      names,
    ),
  }[id];
}

/** What to take away, once the lesson is done. */
export function lessonMoral(id: LessonId): string {
  return {
    numbers: t('A flag is only your own note: it opens nothing, and it keeps you from opening a mine.'),
    'all-safe': t('Each square that you open shows a new number to go on with.'),
    'all-mines': t('These two rules solve most of any board: just enough squares, and all mines found.'),
    chords: t('A chord trusts your flags. If one is wrong, it opens a mine.'),
    'whole-board': t(
      'That is the whole game, and you are ready for a real one. Its first click is always safe. The next lessons are for when single numbers run out.',
    ),
    '1-1': t('Wherever a wall starts with 1-1, its third square is safe.'),
    '1-2': t('Along a wall, a 2 beside a 1 always has a mine at its far side.'),
    '1-2-1': t('In a 1-2-1, the mines always lie at the 1s.'),
    '1-2-2-1': t('In a 1-2-2-1, the mines always lie at the 2s.'),
    reduction: t('Most patterns in a real game are hidden like this one.'),
    hole: t('A 1 in a pocket often opens three squares at once.'),
    overlap: t('Every pattern is this one idea: ask how many mines the shared squares can hold.'),
    chain: t('When you are stuck, suppose a mine somewhere and follow it until a number breaks.'),
    counting: t('Near the end of a game, look at the counter before you guess.'),
    guessing: t(
      'Guess only when nothing is safe. Among equal risks, prefer a corner: it is the likeliest to open an area.',
    ),
  }[id];
}
