import * as vscode from 'vscode';
import { claim } from '../../library/claims';
import { unclaimedPlayers, type Player } from '../../records/players';
import type { Score } from '../../records/score';
import { claimText, countGames, importText } from '../../text/transfer';
import { listOf, paragraphOf } from '../../text/units';
import type { Services } from '../services';
import { inform, withShareDone } from '../workbench/notifications';

/** The editor would draw `$(name)` as an icon. */
function withoutIcons(text: string): string {
  return text.replaceAll('$(', '\\$(');
}

function rowOf({ spellings, games, isLikely }: Player): vscode.QuickPickItem & Pick<Player, 'spellings'> {
  const [name, ...others] = spellings;
  return {
    spellings,
    label: withoutIcons(name) || claimText.noName(),
    description: countGames(games),
    detail: others.length > 0 ? withoutIcons(claimText.otherSpellings(listOf(others))) : undefined,
    picked: isLikely,
  };
}

/** Asks whose the unclaimed games are, if there are any. Without an answer they all stay as they are. */
export async function askWhoseGames(
  services: Services,
): Promise<{ removed: Score[]; claimed: number; stillUnclaimed: number }> {
  const games = await services.library.all();
  const unclaimed = games.filter(({ unclaimedNames }) => unclaimedNames);
  const options = { title: claimText.question(), placeHolder: claimText.consequence(), ignoreFocusOut: true };
  const chosen =
    unclaimed.length > 0 &&
    (await vscode.window.showQuickPick(unclaimedPlayers(games).map(rowOf), {
      ...options,
      canPickMany: true,
    }));
  if (!chosen) return { removed: [], claimed: 0, stillUnclaimed: unclaimed.length };
  const names = chosen.flatMap(({ spellings }) => spellings);
  const removed = await withShareDone(claimText.progress(), {}, (onShare) =>
    claim(services, unclaimed, names, onShare),
  );
  return { removed, claimed: unclaimed.length - removed.length, stillUnclaimed: 0 };
}

/** The same question, asked later than the import. */
export async function claimNames(services: Services): Promise<void> {
  const { removed, claimed } = await askWhoseGames(services);
  if (claimed + removed.length > 0)
    void inform(
      paragraphOf(claimText.claimed(claimed), removed.length > 0 && importText.others(removed.length)),
    );
}
