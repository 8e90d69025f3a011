import * as vscode from 'vscode';
import type { PlayerFiles } from '../../storage/replace-file';

async function unlessMissing<T>(operation: Thenable<T>): Promise<T | undefined> {
  try {
    return await operation;
  } catch (error) {
    if (error instanceof vscode.FileSystemError && error.code === 'FileNotFound') return undefined;
    throw error;
  }
}

export function filesIn(root: vscode.Uri): PlayerFiles {
  const { fs } = vscode.workspace;
  const at = (path: string): vscode.Uri => vscode.Uri.joinPath(root, path);
  return {
    locate: (path) => Promise.resolve(at(path).fsPath),
    list: async (folder) => (await unlessMissing(fs.readDirectory(at(folder))))?.map(([name]) => name) ?? [],
    read: (path) => unlessMissing(fs.readFile(at(path))),
    write: async (path, bytes) => fs.writeFile(at(path), bytes),
    remove: (path) => unlessMissing(fs.delete(at(path))),
    sizeOf: async (path) => {
      const stat = await unlessMissing(fs.stat(at(path)));
      return stat && (stat.type & vscode.FileType.Directory ? 'folder' : stat.size);
    },
    rename: async (from, to) => fs.rename(at(from), at(to), { overwrite: true }),
  };
}
