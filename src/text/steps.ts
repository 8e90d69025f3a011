// Words one step of an argument, as one would explain it with a finger on the board. The picture says the rest.
import { t } from '@vscode/l10n';
import type { ShownGrid } from '../engine/orientation';
import type { Demand } from '../solver/proofs/evidence';
import type { Step } from '../solver/proofs/step';
import { signForNumbers, signForSquares, signOn } from './signs';
import { countName, paragraphOf } from './units';

/** One number or several, with the values for the placeholders of a sentence about them. */
interface Team {
  isOne: boolean;
  /** Known mines have lowered its need. */
  isReduced: boolean;
  squares: number[];
  names: { numbers: string; count: string; mines: string };
}

function minesInWords(count: number): string {
  return count === 1 ? t('one mine') : t('{count} mines', { count: countName(count) });
}

function teamOf(grid: ShownGrid, numbers: Demand[], isSecond: boolean, isEach = false): Team {
  const need = isEach ? numbers[0].need : numbers.reduce((sum, each) => sum + each.need, 0);
  return {
    isOne: numbers.length === 1,
    isReduced: numbers.some((each) => each.need !== each.number),
    squares: numbers.flatMap(({ unknown }) => unknown),
    names: {
      numbers: signForNumbers(grid, numbers, isSecond),
      count: countName(need),
      mines: minesInWords(need),
    },
  };
}

/** In a long pattern, a need is that of each number. Anywhere else it is the whole team's. */
function teamsOf(grid: ShownGrid, { kind, numbers, firstTeam = numbers.length }: Step): Team[] {
  const teams = [numbers.slice(0, firstTeam), numbers.slice(firstTeam)];
  return teams.map((team, index) => teamOf(grid, team, index === 1, kind === 'long-pattern'));
}

function aboutNeed({ isOne, isReduced, names }: Team): string {
  if (isOne)
    return isReduced
      ? t('This {numbers} still needs {mines}.', names)
      : t('This {numbers} needs {mines}.', names);
  return isReduced
    ? t('Together these {numbers} still need {mines}.', names)
    : t('Together these {numbers} need {mines}.', names);
}

/** `shared` is the sign for the squares that the team shares with the other. */
function aboutLimit({ isOne, isReduced, names: own }: Team, shared: string): string {
  const names = { ...own, shared };
  if (isOne)
    return isReduced
      ? t('The shared squares {shared} can hold only {count}, all that this {numbers} still needs.', names)
      : t('The shared squares {shared} can hold only {count}, because of this {numbers}.', names);
  return isReduced
    ? t('The shared squares {shared} can hold only {count}, all that these {numbers} still need.', names)
    : t('The shared squares {shared} can hold only {count}, because of these {numbers}.', names);
}

function signOnShared(grid: ShownGrid, first: Team, second: Team): string {
  return signOn(
    'shared',
    grid,
    first.squares.filter((square) => second.squares.includes(square)),
  );
}

function byOneNumber(
  { numbers: [{ number, need }] }: Step,
  { isReduced, names }: Team,
  isLater: boolean,
): string {
  if (number === 0) return t('This {numbers} touches no mine.', names);
  if (need === 0) return t('This {numbers} has all its mines.', names);
  if (isReduced)
    return need === 1
      ? t('This {numbers} needs one more, with one square left.', names)
      : t('This {numbers} needs {count} more, with {count} squares left.', names);
  // An earlier step may have ticked off a square that is still hidden.
  if (isLater)
    return need === 1
      ? t('This {numbers} has only one square left.', names)
      : t('This {numbers} has only {count} squares left.', names);
  return need === 1
    ? t('This {numbers} touches only one hidden square.', names)
    : t('This {numbers} touches only {count} hidden squares.', names);
}

function byTeams(grid: ShownGrid, { mines }: Step, first: Team, second: Team): string[] {
  const shared = signOnShared(grid, first, second);
  if (mines.length > 0) return [aboutNeed(first), aboutLimit(second, shared)];
  const { count } = first.names;
  const names = {
    ...first.names,
    shared,
    ...(first.isReduced && { mines: t({ message: '{count} more', args: { count }, comment: 'Mines.' }) }),
  };
  const source = first.isOne
    ? t('This {numbers} must get {mines} from the shared squares {shared}.', names)
    : t('These {numbers} must get {mines} from the shared squares {shared}.', names);
  if (second.isOne)
    return [
      source,
      second.isReduced
        ? t('That is all this {numbers} still needs.', second.names)
        : t('That is all this {numbers} needs.', second.names),
    ];
  return [
    source,
    second.isReduced
      ? t('That is all these {numbers} still need.', second.names)
      : t('That is all these {numbers} need.', second.names),
  ];
}

function byLongPattern(inner: Team, outer: Team): string[] {
  const ofEach = inner.isReduced
    ? t('Each of these {numbers} still needs {mines}.', inner.names)
    : t('Each of these {numbers} needs {mines}.', inner.names);
  return [
    inner.isOne ? aboutNeed(inner) : ofEach,
    t('The squares shared with each of these {numbers} can hold only one.', outer.names),
  ];
}

function byCount({ count, numbers }: Step, team: Team): string[] {
  const left = t('Mines left to find: {left}.', { left: count?.minesLeft ?? 0 });
  return numbers.length > 0 ? [left, aboutNeed(team)] : [left];
}

function aboutSupposition(grid: ShownGrid, { safe, mines }: Step): string {
  return mines.length > 0
    ? t('Suppose that this {square} were a mine.', { square: signForSquares('supposed-mine', grid, mines) })
    : t('Suppose that this {square} were safe.', { square: signForSquares('supposed-safe', grid, safe) });
}

/** What a step argues from, without what it settles. A lesson says this, and leaves the rest to the player. */
export function premisesOf(grid: ShownGrid, step: Step, isLater = false): string[] {
  const { kind, numbers, count } = step;
  const [first, second] = teamsOf(grid, step);
  switch (kind) {
    case 'one-number':
      return [byOneNumber(step, first, isLater)];
    case 'teams':
      return byTeams(grid, step, first, second);
    case 'long-pattern':
      return byLongPattern(first, second);
    case 'sum':
      return byCount(step, first);
    case 'suppose':
      return [aboutSupposition(grid, step)];
    case 'too-many':
      return [t('But then this {numbers} would touch too many mines.', first.names)];
    case 'too-few':
      return [t('But then this {numbers} would have too little room for its mines.', first.names)];
    case 'no-room':
      return [
        aboutNeed(first),
        aboutLimit(second, signOnShared(grid, first, second)),
        t('But the rest would have no room.'),
      ];
    case 'over-count':
      if (numbers.length === 0 || (count?.minesLeft ?? 0) < 0)
        return [t('But that would be more mines than the board has.')];
      return [...byCount(step, first), t('That would be too many.')];
    case 'under-count':
      return [...byCount(step, first), t('But the rest would have no room.')];
    case 'conclusion':
      return [t('That cannot be.')];
    case 'exhaustive':
      return [t('There is no short argument, but every way to lay the mines agrees.')];
    case 'given':
      return [t('Simple steps come first.')];
  }
}

function aboutMines(grid: ShownGrid, { mines, depth }: Step): string {
  const names = { squares: signForSquares(depth > 0 ? 'supposed-mine' : 'mine', grid, mines) };
  if (depth > 0)
    return mines.length === 1
      ? t('So this {squares} would be a mine.', names)
      : t('So these {squares} would be mines.', names);
  return mines.length === 1
    ? t('So this {squares} is a mine.', names)
    : t('So these {squares} are mines.', names);
}

function aboutSafe(grid: ShownGrid, { safe, depth }: Step): string {
  const names = { squares: signForSquares(depth > 0 ? 'supposed-safe' : 'safe', grid, safe) };
  if (depth > 0)
    return safe.length === 1
      ? t('So this {squares} would be safe.', names)
      : t('So these {squares} would be safe.', names);
  return safe.length === 1
    ? t('So this {squares} is safe.', names)
    : t('So these {squares} are safe.', names);
}

/** Why the safe squares follow once the mines do. */
function aboutTheRest({ kind, numbers, firstTeam = 0 }: Step): string | undefined {
  if (kind === 'long-pattern') return t('They fill all the numbers.');
  if (kind !== 'teams') return undefined;
  return numbers.length - firstTeam === 1
    ? t('The shared squares fill the other number.')
    : t('The shared squares fill the other numbers.');
}

export function describeStep(grid: ShownGrid, step: Step, isLater: boolean): string {
  const [hasMines, hasSafe] = [step.mines, step.safe].map(
    ({ length }) => length > 0 && step.kind !== 'suppose',
  );
  return paragraphOf(
    ...premisesOf(grid, step, isLater),
    step.kind === 'sum' &&
      (hasMines ? t('The rest just fit the other squares.') : t('That leaves none for the other squares.')),
    hasMines && aboutMines(grid, step),
    hasMines && hasSafe && aboutTheRest(step),
    hasSafe && aboutSafe(grid, step),
  );
}
