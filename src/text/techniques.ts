import { t } from '@vscode/l10n';
import type { Pattern, Technique } from '../engine/techniques';

/** Some languages write these without the hyphens. */
export function patternName(pattern: Pattern): string {
  return { '1-1': t('1-1'), '1-2': t('1-2'), '1-2-1': t('1-2-1'), '1-2-2-1': t('1-2-2-1') }[pattern];
}

export function techniqueName(technique: Technique): string {
  switch (technique) {
    case 'all-mines':
      return t('All mines');
    case 'all-safe':
      return t('All safe');
    case 'reduction':
      return t('Reduction');
    case 'hole':
      return t('Hole');
    case 'overlap':
      return t('Overlap');
    case 'chain':
      return t('Chain');
    case 'counting':
      return t('Counting');
    default:
      return t('{pattern} pattern', { pattern: patternName(technique) });
  }
}

/** The technique in one line. */
export function ideaOf(technique: Technique): string {
  return {
    'all-mines': t('A number with just enough hidden squares'),
    'all-safe': t('A number with all its mines flagged'),
    '1-1': t('One 1 gives the next its mine'),
    '1-2': t('A 2 beside a 1 has a mine at its far side'),
    '1-2-1': t('The mines lie at the 1s'),
    '1-2-2-1': t('The mines lie at the 2s'),
    reduction: t('A pattern shows once the flags are counted'),
    hole: t('A number in a pocket of the wall'),
    overlap: t('Any two numbers that share squares'),
    chain: t('Several numbers act as one'),
    counting: t('The count of mines left decides'),
  }[technique];
}

/** The question that leads to the answer, without giving it. */
export function nudgeFor(technique: Technique): string {
  switch (technique) {
    case 'all-mines':
      return t('How many hidden squares does it touch?');
    case 'all-safe':
      return t('How many of its mines are flagged already?');
    case 'reduction':
      return t('Count their known mines first. How many mines does each still need?');
    case 'chain':
      return t('Which of them share squares? Add up what each side needs.');
    case 'counting':
      return t('How many mines are left, and how many must lie beside the numbers?');
    default:
      return t('Which hidden squares do they share, and how many mines can lie there?');
  }
}
