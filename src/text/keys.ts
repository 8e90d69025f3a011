import { t } from '@vscode/l10n';
import type { KeyAction } from '../settings/keys';

export const keysText = {
  title: (): string => t('Keys'),
  invitation: (key: string): string => t('Press {key} for the keys.', { key }),
  underPointer: (): string => t('After the mouse moves, the keys act on the square under the pointer.'),
  unbound: (): string => t('none'),
  close: (): string => t('Close'),
  change: (): string => t('Change Keys'),
};

/** In the order in which they are listed. */
export function keyActionNames(): Record<KeyAction, string> {
  return {
    open: t('Open, or chord'),
    flag: t('Flag'),
    newGame: t('New game'),
    pause: t('Pause'),
    hint: t('Hint'),
    probabilities: t('Probabilities'),
    up: t('Up'),
    down: t('Down'),
    left: t('Left'),
    right: t('Right'),
    rowStart: t('Start of the row'),
    rowEnd: t('End of the row'),
    firstSquare: t('First square'),
    lastSquare: t('Last square'),
    pageUp: t('Eight rows up'),
    pageDown: t('Eight rows down'),
    nextNumber: t('Next unfinished number'),
    nextHidden: t('Next hidden square'),
    readNeighbours: t('Read the neighbours'),
    readStatus: t('Read mines and time'),
    showKeys: t('These keys'),
  };
}
