import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';

export const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
export const vsix = resolve(`${manifest.name}-${manifest.version}.vsix`);

/** Runs a program with its output shown, and throws if it fails. */
export function run(program, args, options = {}) {
  // On Windows, a .cmd file runs only through the shell, which wants quotes.
  const shell = /\.cmd$/i.test(program);
  const [command, ...rest] = [program, ...args].map((word) => (shell ? `"${word}"` : word));
  const { status, error } = spawnSync(command, rest, { stdio: 'inherit', shell, ...options });
  if (status !== 0)
    throw new Error(`${[program, ...args].join(' ')} failed${error ? `: ${error.message}` : '.'}`);
}

export function node(...args) {
  run(process.execPath, args);
}

export function npm(...args) {
  run(process.platform === 'win32' ? 'npm.cmd' : 'npm', args);
}

/** Ends a script with the message alone, since a stack trace would bury what is missing. */
export async function main(script) {
  try {
    await script();
  } catch (error) {
    console.error(`\n${error.message}`);
    process.exit(1);
  }
}
