// Where a tab was. A group closes with its last tab, so going back there can mean making the group again.
import * as v from 'valibot';
import * as vscode from 'vscode';

export const tabPlaceSchema = v.object({
  column: v.number(),
  groupCount: v.number(),
  /** Its group had no tabs but ours. */
  isAlone: v.boolean(),
});
export type TabPlace = v.InferOutput<typeof tabPlaceSchema>;

export function isOurs({ input }: vscode.Tab): boolean {
  const isPage = input instanceof vscode.TabInputWebview || input instanceof vscode.TabInputCustom;
  return isPage && input.viewType.includes('minesweeper.');
}

export function placeOf({ viewColumn }: vscode.WebviewPanel): TabPlace | undefined {
  const groups = vscode.window.tabGroups.all;
  const tabs = groups.find((group) => group.viewColumn === viewColumn)?.tabs;
  if (viewColumn === undefined || !tabs?.some(isOurs)) return undefined;
  return { column: viewColumn, groupCount: groups.length, isAlone: tabs.every(isOurs) };
}

/** A tab whose group is gone opens in a new last one, from where `returnToPlace` moves it. */
export function columnFor({ column, groupCount, isAlone }: TabPlace): vscode.ViewColumn {
  const count = vscode.window.tabGroups.all.length;
  // eslint-disable-next-line @typescript-eslint/no-unsafe-enum-assignment -- A view column is a group's number.
  return isAlone && count < groupCount ? count + 1 : Math.min(column, count + 1);
}

export async function returnToPlace(openedIn: number, { column }: TabPlace): Promise<void> {
  for (let at = openedIn; at > column; at--)
    await vscode.commands.executeCommand('workbench.action.moveActiveEditorGroupLeft');
}
