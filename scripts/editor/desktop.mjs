import { lookup } from 'node:dns/promises';
import { join } from 'node:path';
import { downloadAndUnzipVSCode, resolveCliPathFromVSCodeExecutablePath } from '@vscode/test-electron';
import { run } from '../run.mjs';
import { findProgram } from './tools.mjs';

const VERSION = '1.99.3';

export const desktopFolders = (profile) => [
  `--user-data-dir=${join(profile, 'data')}`,
  `--extensions-dir=${join(profile, 'extensions')}`,
];

async function downloadDesktop() {
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    throw new Error('there is no display, which xvfb-run would give it');
  }
  // Fails at once on a closed network, where the download would keep trying.
  await lookup('update.code.visualstudio.com');
  const executable = await downloadAndUnzipVSCode({ version: VERSION, timeout: 15_000 });
  return { executable, cli: resolveCliPathFromVSCodeExecutablePath(executable) };
}

export function installInDesktop(cli, profile, vsix) {
  run(cli, [...desktopFolders(profile), '--install-extension', vsix, '--force']);
}

/** Returns desktop VS Code, or undefined for code-server. MINESWEEPER_EDITOR forces the choice. */
export async function chooseDesktop({ preferInstalled = false } = {}) {
  const forced = process.env.MINESWEEPER_EDITOR;
  if (forced === 'code-server') return undefined;
  if (forced && forced !== 'desktop') {
    throw new Error(`MINESWEEPER_EDITOR is "${forced}", but it must be "desktop" or "code-server".`);
  }
  const installed = preferInstalled && findProgram('code');
  if (installed) return { cli: installed };
  try {
    return await downloadDesktop();
  } catch (error) {
    if (forced) throw new Error(`Desktop VS Code cannot be used: ${error.message}`, { cause: error });
    console.log(`Desktop VS Code cannot be used (${error.message}). Using code-server.`);
    return undefined;
  }
}
