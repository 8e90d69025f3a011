import { randomBytes } from 'node:crypto';
import { copyFileSync, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { codeServer } from './editor/code-server.mjs';
import { chooseDesktop, desktopFolders, installInDesktop } from './editor/desktop.mjs';
import { main, node, run, vsix } from './run.mjs';

const HOW_TO_PLAY = 'Press F1 and run "Minesweeper: New Game".';

await main(async () => {
  node('scripts/package.mjs');
  const profile = resolve('.vscode-test', 'profile');
  mkdirSync(profile, { recursive: true });

  const desktop = await chooseDesktop({ preferInstalled: true });
  if (desktop) {
    installInDesktop(desktop.cli, profile, vsix);
    run(desktop.cli, [...desktopFolders(profile), '--new-window']);
    console.log(HOW_TO_PLAY);
    return;
  }

  const password = randomBytes(12).toString('hex');
  const server = codeServer(profile, { password });
  copyFileSync(vsix, join(profile, 'extension.vsix'));
  server.install('extension.vsix');
  const { url, exited } = await server.serve();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(0));
  console.log(`\nOpen ${url}\nPassword: ${password}\n${HOW_TO_PLAY} Ctrl+C here stops the editor.`);
  await exited;
});
