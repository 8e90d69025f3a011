import { t } from '@vscode/l10n';
import type { ShownGrid } from '../engine/orientation';
import type { Gamble, Grade } from '../solver/grades/grader';
import { formatRisk, placeOf } from './units';

export function describeGrade(grid: ShownGrid, grade: Grade): string {
  return sentencesOn(grid, grade).join(' ');
}

function sentencesOn(grid: ShownGrid, grade: Grade): string[] {
  switch (grade.kind) {
    case 'sound':
      if (grade.reason === 'mark') return [];
      return [
        grade.reason === 'proved' ? t('Provably safe.') : t('The first click, with nothing to go on yet.'),
      ];
    case 'wasted':
      return [t('This click changed nothing.')];
    case 'mistake':
      return [aboutMistake(grid, grade)];
    case 'needless-guess':
      return [
        t('A needless guess: the risk was {risk}, while {place} was provably safe.', {
          risk: riskOf(grade.gamble),
          place: placeOf(grid, grade.square),
        }),
        ...aboutChord(grade.gamble),
      ];
    case 'forced-guess':
      return [aboutForcedGuess(grid, grade), ...aboutChord(grade.gamble)];
    case 'ungraded':
      if (!grade.gamble) return [t('Not graded: the game is too large to work out in full.')];
      return [
        t('A guess in a position too tangled to solve exactly: the risk was {risk}.', {
          risk: riskOf(grade.gamble),
        }),
        ...aboutChord(grade.gamble),
      ];
  }
}

function riskOf({ probability, exact }: Gamble): string {
  return formatRisk(probability, exact);
}

function aboutChord({ byChord }: Gamble): string[] {
  return byChord
    ? [t('The chord trusted a flag that was not proved, and is graded by its riskiest square.')]
    : [];
}

function aboutMistake(grid: ShownGrid, { reason, square }: Extract<Grade, { kind: 'mistake' }>): string {
  if (reason === 'flagged-safe') return t('A mistake: this square was provably safe, so the flag was wrong.');
  if (reason === 'trusted-flag') return t('A mistake: the chord trusted a flag that was provably wrong.');
  return t('A mistake: {place} was provably a mine.', { place: placeOf(grid, square) });
}

function aboutForcedGuess(
  grid: ShownGrid,
  { gamble, safer }: Extract<Grade, { kind: 'forced-guess' }>,
): string {
  const risk = riskOf(gamble);
  if (!safer) return t("A forced guess: the risk was {risk}, as low as the safest square's.", { risk });
  return t('A forced guess: the risk was {risk}, and the safest square, {place}, had {least}.', {
    risk,
    place: placeOf(grid, safer.square),
    least: formatRisk(safer.probability),
  });
}
