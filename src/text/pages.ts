// What a page says when it cannot show what it is for.
import { t } from '@vscode/l10n';

export const pageText = {
  cannotOpen: (file: string): string => t('Minesweeper cannot open {file}', { file }),
  reopen: (): string => t('Reopen in Another Editor'),
  collection: (games: string): string =>
    t('It holds {games}. Once imported, each can be reviewed from the history.', { games }),
  import: (): string => t('Import Replays'),
  noAnswer: (): string => t('Minesweeper is not answering'),
  ifDisconnected: (): string => t('If the connection was lost, this page comes back with it.'),
  ifRestarted: (): string =>
    t(
      'If the extensions were restarted, close this tab. Your games are saved: "Minesweeper: Show Game" or "Minesweeper: Unfinished Games" brings one back.',
    ),
};
