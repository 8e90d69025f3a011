import { t } from '@vscode/l10n';
import type { ShownGrid } from '../engine/orientation';
import type { Gamble, Grade } from '../solver/grades/grade';
import type { Verdict } from '../solver/grades/verdict';
import { signOn, spokenPlaces } from './signs';
import { formatRisk, paragraphOf } from './units';

export function describeGrade(grade: Grade): string {
  const isByChord = 'gamble' in grade && grade.gamble?.byChord;
  const chord = t("One of the chord's flags was only a guess.");
  return paragraphOf(...sentencesOn(grade), isByChord && chord);
}

/** Whether a loss was luck or could have been known, in one sentence. */
export function describeLoss(grade: Grade): string {
  if (grade.kind === 'mistake') return aboutMistake(grade);
  if ('gamble' in grade && grade.gamble?.byChord)
    return t('The chord opened a mine, because a flag beside it was wrong.');
  if (grade.kind === 'needless-guess')
    return t('You did not have to guess: another square was provably safe.');
  if (grade.kind !== 'forced-guess' && grade.kind !== 'poor-guess') return paragraphOf(...sentencesOn(grade));
  if (grade.owed) return t('Bad luck: nothing could ever have settled that 50/50.');
  return grade.kind === 'forced-guess'
    ? t('Bad luck: no square was safe, so you had to guess.')
    : t('Bad luck: you had to guess, though another square was less risky.');
}

/** For a guess, whose reason is the odds themselves. */
export function describeOddsBefore(grid: ShownGrid, { grade, square }: Verdict): string {
  const mark = signOn('move', grid, [square]);
  const sentences = [t('This is the board before the move {mark}, with the risk of each square.', { mark })];
  if ('owed' in grade && grade.owed) {
    const names = { mark: spokenPlaces(grid, grade.owed) };
    sentences.push(
      t(
        'The mines of the circled squares{mark} can lie in just two ways, and no number could ever tell which.',
        names,
      ),
    );
  }
  return paragraphOf(...sentences);
}

/** Whether there is a proof or a chance to show for it. */
export function hasReason(grade: Grade): boolean {
  return grade.kind === 'sound' ? grade.reason === 'proved' : grade.kind !== 'wasted';
}

function sentencesOn(grade: Grade): string[] {
  switch (grade.kind) {
    case 'sound':
      if (grade.reason === 'mark') return [];
      return [
        grade.reason === 'proved' ? t('Provably safe.') : t('The first click, with nothing to go on yet.'),
      ];
    case 'wasted':
      return [t('This click changed nothing.')];
    case 'mistake':
      return [aboutMistake(grade)];
    case 'needless-guess':
      return [
        t('A needless guess: the risk was {risk}, while another square was provably safe.', {
          risk: riskOf(grade.gamble),
        }),
      ];
    case 'free-guess':
      return [t('A free guess: the rules made it safe.')];
    case 'forced-guess':
    case 'poor-guess':
      return [aboutGuess(grade)];
    case 'ungraded':
      return [
        grade.gamble
          ? t('A guess in a position too tangled to solve exactly: the risk was {risk}.', {
              risk: riskOf(grade.gamble),
            })
          : t('Not graded: the game is too large to work out in full.'),
      ];
  }
}

function riskOf({ probability, exact }: Gamble): string {
  return formatRisk(probability, exact);
}

function aboutMistake({ reason }: Extract<Grade, { kind: 'mistake' }>): string {
  if (reason === 'flagged-safe') return t('A mistake: this square was provably safe, so the flag was wrong.');
  if (reason === 'trusted-flag') return t('A mistake: the chord trusted a flag that was provably wrong.');
  return t('A mistake: that square was provably a mine.');
}

function aboutGuess({ kind, gamble, least, owed }: Extract<Grade, { least: number }>): string {
  const names = { risk: riskOf(gamble), least: formatRisk(least) };
  if (owed) return t('A forced guess: a 50/50 that nothing could ever have settled.');
  if (kind === 'poor-guess')
    return t('A poor guess: nothing was safe, but the risk was {risk} where {least} was on offer.', names);
  return names.risk === names.least
    ? t("A forced guess: the risk was {risk}, as low as the safest square's.", names)
    : t('A forced guess: the risk was {risk}, and the safest square had {least}.', names);
}
