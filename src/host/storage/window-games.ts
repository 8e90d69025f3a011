import * as vscode from 'vscode';
import { createWindowGames, type WindowGames } from '../../library/window';
import type { GameServices } from '../../play/services';
import type { WorkspaceMemory } from '../../storage/session-store';
import { homesOf } from './homes';
import { reportOn } from './reports';

const SESSION_KEY = 'session';

function workspaceMemory({ workspaceState }: vscode.ExtensionContext): WorkspaceMemory {
  const { workspaceFile, workspaceFolders } = vscode.workspace;
  return {
    workspace: (workspaceFile ?? workspaceFolders?.[0]?.uri)?.toString() ?? '',
    note: workspaceState.get(SESSION_KEY),
    remember: (note) => void workspaceState.update(SESSION_KEY, note),
  };
}

export function openWindowGames(context: vscode.ExtensionContext, services: GameServices): WindowGames {
  const games = createWindowGames(homesOf(context), workspaceMemory(context), services);
  reportOn(games.storage, context.globalState);
  return games;
}
