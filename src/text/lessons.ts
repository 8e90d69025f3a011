// The words of the course. `training/lessons.ts` has the boards that they are about.
import { t } from '@vscode/l10n';
import type { ShownGrid } from '../engine/orientation';
import type { LessonId } from '../protocol/learn-page';
import type { Step } from '../solver/proofs/step';
import { spokenPlaces } from './signs';
import { premisesOf } from './steps';
import { ideaOf, techniqueName } from './techniques';
import { paragraphOf } from './units';

export function describeLesson(id: LessonId): { title: string; idea: string } {
  switch (id) {
    case 'numbers':
      return { title: t('What a number means'), idea: t('It counts the mines around it') };
    case 'chords':
      return { title: t('Chords'), idea: t('Open all around a number at once') };
    case 'whole-board':
      return { title: t('A whole board'), idea: t('Two rules are enough') };
    case 'guessing':
      return { title: t('Guessing well'), idea: t('When nothing is certain') };
    default:
      return { title: techniqueName(id), idea: ideaOf(id) };
  }
}

/** A lesson argues as a hint does, and leaves the moves to the player. `step` is the argument that its board draws. */
export function lessonTask(id: LessonId, grid: ShownGrid, step: Step | undefined): string {
  const premises = step ? premisesOf(grid, step) : [];
  switch (id) {
    case 'numbers':
      return paragraphOf(
        t('A number counts the mines in the eight squares around it.'),
        ...premises,
        t('Flag its mine.'),
      );
    case 'whole-board':
      return paragraphOf(
        t('Open every safe square to win, with your two rules.'),
        ...premises,
        premises.length > 0 && t('Flag its mine.'),
      );
    case 'guessing':
      return t(
        'Nothing is certain here. Beside the 1, one square in three is a mine, and elsewhere one in eight. Open a square with the lower risk.',
      );
    default:
      return paragraphOf(
        ...premises,
        moveAskedFor(id, {
          safe: spokenPlaces(grid, step?.safe ?? []),
          mines: spokenPlaces(grid, step?.mines ?? []),
        }),
      );
  }
}

function moveAskedFor(
  id: Exclude<LessonId, 'numbers' | 'whole-board' | 'guessing'>,
  places: { safe: string; mines: string },
): string {
  const dotsOnly = t('So any square with only dots{safe} is safe: open it.', places);
  const both = t(
    'So the square with only stripes{mines} is a mine to flag, and any with only dots{safe} is safe to open.',
    places,
  );
  const ends = t(
    'So both ends of the stripes{mines} are mines to flag, and the other shaded squares{safe} are safe to open.',
    places,
  );
  return {
    'all-safe': t('So its other squares{safe} are safe: open them.', places),
    'all-mines': t('So both{mines} are mines: flag them.', places),
    chords: t('Play a chord on the number, to open its other squares at once.'),
    '1-1': dotsOnly,
    '1-2': both,
    '1-2-1': ends,
    '1-2-2-1': t(
      'So below each 2{mines} is a mine to flag, and the other shaded squares{safe} are safe to open.',
      places,
    ),
    reduction: ends,
    hole: dotsOnly,
    overlap: both,
    chain: dotsOnly,
    counting: t('So the squares that it does not touch{safe} are safe: open them.', places),
  }[id];
}

/** What to take away, once the lesson is done. */
export function lessonMoral(id: LessonId): string {
  return {
    numbers: t('A flag is only your own note: it opens nothing, and it keeps you from opening a mine.'),
    'all-safe': t('Each square that you open shows a new number to go on with.'),
    'all-mines': t('These two rules solve most of any board: just enough squares, and all mines found.'),
    chords: t('A chord trusts your flags. If one is wrong, it opens a mine.'),
    'whole-board': t('That is the whole game. The next lessons are for when single numbers run out.'),
    '1-1': t('Wherever a wall starts with 1-1, its third square is safe.'),
    '1-2': t('Along a wall, a 2 beside a 1 always has a mine at its far side.'),
    '1-2-1': t('In a 1-2-1, the mines always lie at the 1s.'),
    '1-2-2-1': t('In a 1-2-2-1, the mines always lie at the 2s.'),
    reduction: t('Count only what each number still needs, and a pattern that you know appears.'),
    hole: t('A 1 in a pocket often opens three squares at once.'),
    overlap: t('Every pattern is this one idea: ask how many mines the shared squares can hold.'),
    chain: t('Numbers that share no square can be added up, and then act as one.'),
    counting: t('Near the end of a game, look at the counter before you guess.'),
    guessing: t(
      'Guess only when nothing is safe. Among equal risks, prefer a corner: it is the likeliest to open an area.',
    ),
  }[id];
}
