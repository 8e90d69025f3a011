import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from '../run.mjs';
import { codeServerEnvironment } from './environment.mjs';
import { installCodeServer } from './tools.mjs';

/** code-server with a profile of its own, on loopback. Without a password it is for short tests only. */
export function codeServer(profile, { version, password } = {}) {
  const bin = installCodeServer(version);
  const program = join(bin, 'code-server');
  // The launcher splits arguments at spaces: hence paths relative to the profile.
  const options = { cwd: profile, env: codeServerEnvironment(bin) };
  const folders = ['--config', 'config.yaml', '--user-data-dir', 'data', '--extensions-dir', 'extensions'];
  const config = password ? `auth: password\npassword: "${password}"\n` : 'auth: none\n';
  writeFileSync(join(profile, 'config.yaml'), config, { mode: 0o600 });

  return {
    /** Takes the name of a .vsix in the profile. */
    install(file) {
      run(program, [...folders, '--install-extension', file, '--force'], {
        ...options,
        stdio: ['ignore', 'ignore', 'inherit'],
      });
    },

    async serve({ port = 0, restricted = false } = {}) {
      const flags = ['--bind-addr', `127.0.0.1:${port}`, '--disable-telemetry', '--disable-update-check'];
      if (!restricted) flags.push('--disable-workspace-trust');
      const child = spawn(program, [...folders, ...flags], { ...options, detached: true, stdio: 'pipe' });
      const exited = once(child, 'exit');
      const kill = () => {
        process.off('exit', kill);
        try {
          process.kill(-child.pid, 'SIGKILL');
        } catch (error) {
          if (error.code !== 'ESRCH') throw error;
        }
        return exited;
      };
      process.on('exit', kill);

      let output = '';
      const url = await new Promise((resolve, reject) => {
        const read = (data) => {
          output += data;
          const address = /listening on (http:\S+)/.exec(output)?.[1];
          if (address) resolve(address);
        };
        child.stdout.on('data', read);
        child.stderr.on('data', read);
        exited.then(() => reject(new Error(`code-server ended before it listened:\n${output}`)), reject);
      });
      return { url, kill, exited };
    },
  };
}
