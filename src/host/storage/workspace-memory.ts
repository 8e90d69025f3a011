import * as vscode from 'vscode';
import type { WorkspaceMemory } from '../../storage/session-store';

const SESSION_KEY = 'session';

export function workspaceMemory({ workspaceState }: vscode.ExtensionContext): WorkspaceMemory {
  const { workspaceFile, workspaceFolders } = vscode.workspace;
  return {
    workspace: (workspaceFile ?? workspaceFolders?.[0]?.uri)?.toString() ?? '',
    note: workspaceState.get(SESSION_KEY),
    remember: (note) => void workspaceState.update(SESSION_KEY, note),
  };
}
