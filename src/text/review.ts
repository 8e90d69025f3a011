import { t } from '@vscode/l10n';
import type { ShownGrid } from '../engine/orientation';
import type { Progress } from '../engine/progress';
import type { Clicks } from '../engine/replay';
import { FLAG, QUESTION } from '../engine/square';
import type { Technique } from '../engine/techniques';
import type { GradedMove } from '../solver/grades/review';
import type { Endgame } from '../solver/odds/endgame';
import { describeGrade } from './grades';
import { countFreeGuesses } from './modes';
import { formatNumber } from './numbers';
import type { Figure } from './records';
import { signOn } from './signs';
import { techniqueName } from './techniques';
import { enumerationOf, formatRisk, formatSeconds, hundredths, paragraphOf } from './units';

const MOST_NAMED_MOVES = 5;

/** The moves that the timeline marks. */
export const NOTABLE = ['mistake', 'needless-guess', 'poor-guess', 'forced-guess', 'hesitation'] as const;
export type Notable = (typeof NOTABLE)[number];

export const reviewText = {
  tryFromHere: (): string => t('Try from here'),
  replayBoard: (): string => t('Replay this board'),
  play: (): string => t({ message: 'Play', comment: 'Starts a replay.' }),
  pause: (): string => t('Pause'),
  previousMove: (): string => t('Previous Move'),
  nextMove: (): string => t('Next Move'),
  speed: (): string => t('Speed'),
  speedOf: (factor: number): string => `${formatNumber(factor)}×`,
  moments: (): string => t('What cost most'),
  moveNumber: (number: number): string => t('Move {number}', { number }),
  timeline: (): string => t('Timeline'),
  notable: (kind: Notable): string =>
    ({
      mistake: t('Mistake'),
      'needless-guess': t('Needless guess'),
      'poor-guess': t('Poor guess'),
      'forced-guess': t('Forced guess'),
      hesitation: t('Hesitation'),
    })[kind],
  markedMove: (kind: Notable, number: number): string =>
    t('{kind}: move {number}', { kind: reviewText.notable(kind), number }),
  moment: (timeMs: number, number: number, count: number): string =>
    t('{seconds} seconds, move {number} of {count}', { seconds: hundredths(timeMs), number, count }),
  moveTitle: (number: number, count: number): string =>
    number > 0 ? t('Move {number} of {count}.', { number, count }) : t('Before the first move.'),
};

export const paceText = {
  title: (): string => t('Where the Time Went'),
  own: (bbbv: number, time: string): string => t('Solved 3BV, up to {bbbv} in {time}', { bbbv, time }),
  best: (timeMs: number): string => t('Your best: {time}', { time: formatSeconds(timeMs) }),
  gap: (behindMs: number): string =>
    behindMs > 0
      ? t('{time} behind your best', { time: formatSeconds(behindMs) })
      : t('{time} ahead of your best', { time: formatSeconds(Math.abs(behindMs)) }),
  wasted: (count: number): string => t('Wasted clicks: {count}', { count }),
  map: (): string => t('Time spent on a square'),
  describe: (own: Pick<Progress, 'solvedBbbv' | 'timeMs'>, best: Progress | undefined): string =>
    paragraphOf(
      t('This game solved {bbbv} 3BV in {time}.', { bbbv: own.solvedBbbv, time: formatSeconds(own.timeMs) }),
      best &&
        t('Your best solved {bbbv} in {time}.', { bbbv: best.solvedBbbv, time: formatSeconds(best.timeMs) }),
    ),
};

export function describeWait(waitedMs: number, technique: Technique): string {
  const names = { time: formatSeconds(waitedMs), technique: techniqueName(technique) };
  return t('You waited {time}, with a simple step at hand: {technique}.', names);
}

export function clickFigures({ left, right, chords }: Clicks): Figure[] {
  return [
    { name: t({ message: 'Left', comment: 'The number of left clicks.' }), value: String(left) },
    { name: t({ message: 'Right', comment: 'The number of right clicks.' }), value: String(right) },
    { name: t('Chords'), value: String(chords) },
  ];
}

function actionOf(grid: ShownGrid, { kind, square, state, grade }: GradedMove): string {
  const names = { mark: signOn('move', grid, [square]) };
  if (kind === 'hint') return t('Asked for a hint.');
  if (kind === 'slip') return t('Slipped on this square {mark}.', names);
  if (grade.kind === 'wasted') return t('Clicked this square {mark}.', names);
  if (kind === 'open') return t('Opened this square {mark}.', names);
  if (kind === 'chord') return t('Chorded on this number {mark}.', names);
  if (state === FLAG) return t('Flagged this square {mark}.', names);
  return state === QUESTION
    ? t('Put a question mark on this square {mark}.', names)
    : t('Cleared this square {mark}.', names);
}

function describeEndgame({ chance, chanceAfter }: Endgame): string {
  const names = { chance: formatRisk(chance), after: formatRisk(chanceAfter) };
  return names.chance === names.after
    ? t('No guess had a better chance to win the game than this one: {chance}.', names)
    : t('This guess had a chance of {after} to win the game, and the best one {chance}.', names);
}

export function describeMove(grid: ShownGrid, move: GradedMove): string {
  const wait = move.waitedMs
    ? t('It followed a wait of {time}.', { time: formatSeconds(move.waitedMs) })
    : '';
  return paragraphOf(
    actionOf(grid, move),
    describeGrade(move.grade),
    move.endgame && describeEndgame(move.endgame),
    wait,
  );
}

function tally(kind: Exclude<Notable, 'hesitation'>, numbers: number[]): string {
  const shown = numbers.length > MOST_NAMED_MOVES ? [...numbers.slice(0, MOST_NAMED_MOVES), '…'] : numbers;
  const names = { count: numbers.length, moves: enumerationOf(shown) };
  const isOne = numbers.length === 1;
  if (kind === 'mistake')
    return isOne ? t('1 mistake (move {moves}).', names) : t('{count} mistakes (moves {moves}).', names);
  if (kind === 'needless-guess') {
    return isOne
      ? t('1 needless guess (move {moves}).', names)
      : t('{count} needless guesses (moves {moves}).', names);
  }
  if (kind === 'poor-guess')
    return isOne
      ? t('1 poor guess (move {moves}).', names)
      : t('{count} poor guesses (moves {moves}).', names);
  return isOne
    ? t('1 forced guess (move {moves}).', names)
    : t('{count} forced guesses (moves {moves}).', names);
}

export function summarizeMoves(moves: GradedMove[]): string {
  const numbersOf = (wanted: (move: GradedMove) => boolean): number[] =>
    moves.flatMap((move, index) => (wanted(move) ? index + 1 : []));
  const sentences = (['mistake', 'needless-guess', 'poor-guess', 'forced-guess'] as const).flatMap((kind) => {
    const numbers = numbersOf(({ grade }) => grade.kind === kind);
    return numbers.length > 0 ? tally(kind, numbers) : [];
  });
  const freeGuesses = numbersOf(({ grade }) => grade.kind === 'free-guess').length;
  if (freeGuesses > 0) sentences.push(countFreeGuesses(freeGuesses));
  const count = numbersOf(({ grade }) => grade.kind === 'ungraded').length;
  if (count > 0)
    sentences.push(
      count === 1 ? t('1 move could not be graded.') : t('{count} moves could not be graded.', { count }),
    );
  if (sentences.length === 0) sentences.push(t('No guesses and no mistakes.'));
  return paragraphOf(...sentences);
}
