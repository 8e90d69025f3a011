// The line that says what the player has been waiting for.
import { t } from '@vscode/l10n';
import type { Call } from '../calls/calls';

export const callText = {
  goThere: (): string => t('Pause and Go There'),
  dismiss: (): string => t('Dismiss'),
};

export function describeCall({ kind, name, message }: Call): string {
  if (name === undefined) return t('An agent needs you');
  if (message !== undefined) return t('{name} needs you: {message}', { name, message });
  return {
    needsYou: t('{name} needs you', { name }),
    succeeded: t('{name} succeeded', { name }),
    failed: t('{name} failed', { name }),
    ended: t('{name} ended', { name }),
  }[kind];
}

export const signalText = {
  copied: (): string => t("Minesweeper: the command is on the clipboard. Paste it into your agent's hook."),
  turnedOff: (): string => t('Minesweeper watches for no signal while minesweeper.announceTasks is off.'),
  outOfReach: (id: string): string =>
    t(
      'Minesweeper runs here and your terminals elsewhere, so an agent cannot reach its signal file. A bell still works. To run Minesweeper beside the terminals, set {id} to "workspace" in remote.extensionKind.',
      { id },
    ),
};
