// Words the solver's findings. Each gives its reason in one sentence, and what follows in the next.
import { t } from '@vscode/l10n';
import type { ShownGrid } from '../engine/orientation';
import type { ShownHint } from '../protocol/snapshot';
import type { Link } from '../solver/proofs/chain';
import type { Demand } from '../solver/proofs/evidence';
import type { Argument, Finding } from '../solver/proofs/finding';
import type { Guess, Proof } from '../solver/proofs/hint';
import { directionOf, formatRisk, listOf, placeOf } from './units';

export interface Explanation {
  text: string;
  /** The steps of a longer argument. */
  chain: string[];
}

type ArgumentOf<Kind> = Extract<Argument, { kind: Kind }>;

/** The placeholders that name a number, and the one that it is compared with. */
function namesOf(grid: ShownGrid, demand: Demand, other = demand): Record<string, string | number> {
  return {
    number: demand.number,
    place: placeOf(grid, demand.clue),
    other: other.number,
    otherPlace: placeOf(grid, other.clue),
  };
}

export function explain(grid: ShownGrid, hint: ShownHint): Explanation {
  if (hint.kind === 'first-click') {
    const place = placeOf(grid, hint.square);
    return { text: t('The first click is always safe. Try {place}.', { place }), chain: [] };
  }
  if (hint.kind === 'guess') return { text: aboutGuess(grid, hint).join(' '), chain: [] };
  const { argument } = hint.finding;
  const chain = argument.kind === 'chain' ? argument.links.map((link) => aboutLink(grid, link)) : [];
  return { text: aboutProof(grid, hint).join(' '), chain };
}

function aboutGuess(grid: ShownGrid, { square, probability, exact, isFlagged }: Guess): string[] {
  const names = { place: placeOf(grid, square), risk: formatRisk(probability, exact) };
  return [
    exact
      ? t('No square is provably safe.')
      : t('This position is too tangled to solve exactly, and no safe square was found.'),
    isFlagged
      ? t('The best guess is {place}, which you have flagged, with a risk of {risk}.', names)
      : t('The best guess is {place}, with a risk of {risk}.', names),
  ];
}

function aboutProof(grid: ShownGrid, proof: Proof): string[] {
  const { finding } = proof;
  const { argument, numbers } = finding;
  const isMine = proof.kind === 'mine';
  const conclusion = conclusionOf(grid, proof);
  switch (argument.kind) {
    case 'one-number':
      return [byOneNumber(grid, numbers[0], isMine), conclusion];
    case 'two-numbers':
      return [
        ...patternName(finding, argument),
        ...byTwoNumbers(grid, numbers, argument, isMine),
        conclusion,
      ];
    case 'chain':
      return [byChain(grid, proof), isMine ? t('Suppose it were safe:') : t('Suppose it were a mine:')];
    case 'count-elsewhere':
      return [
        minesLeftToFind(argument.minesLeft),
        ...byCountElsewhere(numbers, argument, isMine),
        conclusion,
      ];
    case 'count-beside':
      return [minesLeftToFind(argument.minesLeft), byCountBeside(argument, isMine), conclusion];
  }
}

function conclusionOf(grid: ShownGrid, { kind, square, isFlagged }: Proof): string {
  const place = placeOf(grid, square);
  if (kind === 'mine') return t('So {place} is a mine.', { place });
  return isFlagged ? t('So the flag at {place} is wrong.', { place }) : t('So {place} is safe.', { place });
}

function byOneNumber(grid: ShownGrid, demand: Demand, isMine: boolean): string {
  const names = namesOf(grid, demand);
  if (isMine) {
    return demand.number === 1
      ? t('The 1 at {place} touches only 1 unopened square.', names)
      : t('The {number} at {place} touches only {number} unopened squares.', names);
  }
  if (demand.number === 0) return t('The 0 at {place} touches no mine.', names);
  return demand.number === 1
    ? t('The 1 at {place} already has its mine flagged.', names)
    : t('The {number} at {place} already has its {number} mines flagged.', names);
}

function patternName({ technique }: Finding, { pattern }: ArgumentOf<'two-numbers'>): string[] {
  if (technique === 'hole') return [t('This is a hole pattern.')];
  if (!pattern) return [];
  return technique === 'reduction'
    ? [t('With the flagged mines counted, this is a {pattern} pattern.', { pattern })]
    : [t('This is a {pattern} pattern.', { pattern })];
}

function needOf(grid: ShownGrid, demand: Demand): string {
  const names = { ...namesOf(grid, demand), need: demand.need };
  if (demand.need === demand.number) {
    return demand.need === 1
      ? t('The {number} at {place} needs 1 mine.', names)
      : t('The {number} at {place} needs {need} mines.', names);
  }
  return demand.need === 1
    ? t('The {number} at {place} needs 1 more mine.', names)
    : t('The {number} at {place} needs {need} more mines.', names);
}

function byTwoNumbers(
  grid: ShownGrid,
  [greater, lesser]: Demand[],
  { shared }: ArgumentOf<'two-numbers'>,
  isMine: boolean,
): string[] {
  const names = { ...namesOf(grid, greater, lesser), count: lesser.need };
  const need = needOf(grid, greater);
  if (isMine)
    return [
      need,
      t('The squares that it shares with the {other} at {otherPlace} can hold only {count}.', names),
    ];
  return shared.length === greater.unknown.length
    ? [need, t('All its hidden squares also touch the {other} at {otherPlace}, which satisfies both.', names)]
    : [
        need,
        t(
          'At least {count} must be in the squares that it shares with the {other} at {otherPlace}, which satisfies that number.',
          names,
        ),
      ];
}

function byChain(grid: ShownGrid, { kind, square, isFlagged, finding }: Proof): string {
  const names = { count: finding.numbers.length, place: placeOf(grid, square) };
  if (kind === 'mine') return t('The {count} marked numbers show that {place} is a mine.', names);
  return isFlagged
    ? t('The {count} marked numbers show that the flag at {place} is wrong.', names)
    : t('The {count} marked numbers show that {place} is safe.', names);
}

function aboutLink(grid: ShownGrid, link: Link): string {
  switch (link.kind) {
    case 'forces':
      return aboutForced(grid, link);
    case 'too-many':
      return t('Then the {number} at {place} would touch too many mines.', namesOf(grid, link.demand));
    case 'too-few':
      return t(
        'Then the {number} at {place} would have too few squares left for its mines.',
        namesOf(grid, link.demand),
      );
    case 'no-room':
      return t(
        'Then the {number} at {place} would need {need} more, and the {other} at {otherPlace} would not leave it room.',
        { ...namesOf(grid, link.demand, link.partner), need: link.demand.need },
      );
    case 'no-fit':
      return t('However the other squares are filled, one of the marked numbers is then wrong.');
  }
}

function aboutForced(
  grid: ShownGrid,
  { demand, partner, squares, areMines }: Extract<Link, { kind: 'forces' }>,
): string {
  const directions = listOf(squares.map((square) => directionOf(grid, demand.clue, square)));
  const names = { ...namesOf(grid, demand, partner), directions };
  if (!partner) {
    return areMines
      ? t('The {number} at {place} would need a mine here: {directions}.', names)
      : t('The {number} at {place} would have no mine left for here: {directions}.', names);
  }
  return areMines
    ? t(
        'Because of the {other} at {otherPlace}, the {number} at {place} would need a mine here: {directions}.',
        names,
      )
    : t(
        'Because of the {other} at {otherPlace}, the {number} at {place} would have no mine left for here: {directions}.',
        names,
      );
}

function minesLeftToFind(count: number): string {
  if (count === 0) return t('Count the mines: all of them are flagged.');
  return count === 1
    ? t('Count the mines: 1 is left to find.')
    : t('Count the mines: {count} are left to find.', { count });
}

function byCountElsewhere(
  numbers: Demand[],
  { minesLeft, otherSquares }: ArgumentOf<'count-elsewhere'>,
  isMine: boolean,
): string[] {
  if (numbers.length === 0) return isMine ? [t('Just as many squares are left.')] : [];
  const taken = isMine ? minesLeft - otherSquares : minesLeft;
  const regions = numbers.flatMap(({ unknown }) => unknown);
  const addUp = numbers.length > 1 && new Set(regions).size === regions.length;
  const count = addUp ? `${numbers.map(({ need }) => need).join(' + ')} = ${taken}` : taken;
  return isMine
    ? [
        t(
          'The squares beside the marked numbers can take only {count}, which leaves one for each other square.',
          {
            count,
          },
        ),
      ]
    : [t('The squares beside the marked numbers must take {count}, which leaves none.', { count })];
}

function byCountBeside({ bound }: ArgumentOf<'count-beside'>, isMine: boolean): string {
  if (bound === 'at-most') {
    return isMine
      ? t('With no mine in this square, the marked numbers would need more than that.')
      : t('With a mine in this square, the marked numbers would need more than that.');
  }
  if (bound === 'at-least') {
    return isMine
      ? t('With no mine in this square, the marked numbers would not leave room for them all.')
      : t('With a mine in this square, the marked numbers would not leave room for them all.');
  }
  return isMine
    ? t('With no mine in this square, no layout that fits the marked numbers has exactly that many.')
    : t('With a mine in this square, no layout that fits the marked numbers has exactly that many.');
}
