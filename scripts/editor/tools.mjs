import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import which from 'which';
import { run } from '../run.mjs';

/** The conda-forge build of code-server that holds each VS Code. */
const CODE_SERVERS = { 1.114: '4.114.0', 1.99: '4.99.4' };
export const NEWEST = '1.114';
export const OLDEST = '1.99';

export const findProgram = (...names) =>
  names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);

/** Returns the folder of code-server's launcher, installing it first if need be. */
export function installCodeServer(version = NEWEST) {
  const spec = `code-server=${CODE_SERVERS[version]}`;
  const cache = process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache');
  const prefix = join(cache, 'minesweeper-vscode', spec.replace('=', '-'));
  if (!existsSync(join(prefix, 'bin', 'code-server'))) {
    const conda = findProgram('micromamba', 'mamba', 'conda');
    if (!conda)
      throw new Error(`Installing ${spec} from conda-forge needs micromamba, mamba or conda on PATH.`);
    run(conda, [
      'create',
      '--yes',
      '--quiet',
      '--prefix',
      prefix,
      '--override-channels',
      '-c',
      'conda-forge',
      spec,
    ]);
  }
  return join(prefix, 'bin');
}

/** Returns the path of Chromium, installing Debian's if there is none and we may. */
export function installChromium() {
  const find = () =>
    process.env.MINESWEEPER_CHROMIUM ?? findProgram('chromium', 'chromium-browser', 'google-chrome');
  if (!find() && process.getuid?.() === 0 && findProgram('apt-get')) {
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    run('apt-get', ['update', '-qq'], { env });
    run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', 'chromium', 'fonts-liberation'], {
      env,
    });
  }
  const chromium = find();
  if (chromium) return chromium;
  throw new Error(
    'Chromium is missing. Install it (apt-get install chromium), or set MINESWEEPER_CHROMIUM to its path.',
  );
}
