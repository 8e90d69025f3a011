// A silent desktop with the Orca screen reader on it. It needs the Debian packages that docs/developing.md lists.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { eventually } from './until';

const SPEECH = /SPEECH OUTPUT: '(.*?)' ?(?:voice=\S+ ?)?\{/;

export class Orca {
  home = mkdtempSync(join(tmpdir(), 'minesweeper-orca-'));
  log = join(this.home, 'orca.log');
  env = {
    PATH: `/usr/bin:${process.env.PATH}`,
    HOME: this.home,
    XDG_RUNTIME_DIR: this.home,
    GSETTINGS_BACKEND: 'memory',
    ACCESSIBILITY_ENABLED: '1',
    GNOME_ACCESSIBILITY: '1',
    LANG: 'C.UTF-8',
    DISPLAY: '',
    DBUS_SESSION_BUS_ADDRESS: '',
  };
  processes = [];
  heardCount = 0;

  run(command, ...args) {
    const child = spawn(command, args, {
      env: this.env,
      detached: true,
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    this.processes.push(child);
    return child;
  }

  write(path, text) {
    mkdirSync(dirname(join(this.home, path)), { recursive: true });
    writeFileSync(join(this.home, path), text);
  }

  async start() {
    const firstLine = async (child) => String((await once(child.stdout, 'data'))[0]).trim();
    this.write('.config/speech-dispatcher/speechd.conf', 'AudioOutputMethod "libao"\n');
    this.write('.libao', 'default_driver=null\n');
    // Orca buffers its log. This copy of its launcher writes each line at once.
    this.write(
      'orca',
      readFileSync('/usr/bin/orca', 'utf8').replace(
        /open\((args\.debug_file), 'w'\)/,
        "open($1, 'w', buffering=1)",
      ),
    );

    this.env.DISPLAY = `:${await firstLine(this.run('Xvfb', '-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1400x1000x24'))}`;
    this.env.DBUS_SESSION_BUS_ADDRESS = await firstLine(
      this.run('dbus-daemon', '--session', '--nofork', '--print-address'),
    );
    this.run('openbox');
    this.run('/usr/libexec/at-spi-bus-launcher', '--launch-immediately');
    this.run('speech-dispatcher', '--run-single', '--timeout', '0');
    this.run('python3', join(this.home, 'orca'), '--debug-file', this.log);
    await eventually(() => assert.match(this.allSpeech().join(), /Screen reader on/));
  }

  allSpeech() {
    const lines = existsSync(this.log) ? readFileSync(this.log, 'utf8').split('\n') : [];
    return lines.flatMap((line) => SPEECH.exec(line)?.[1].replaceAll('\u00a0', ' ').trim() || []);
  }

  /** Real key presses, since Orca listens to them. */
  press(...keys) {
    execFileSync('xdotool', ['key', '--delay', '80', ...keys], { env: this.env });
  }

  click(x, y) {
    execFileSync('xdotool', ['mousemove', String(x), String(y), 'click', '1'], { env: this.env });
  }

  get logLength() {
    return readFileSync(this.log, 'utf8').length;
  }

  /**
   * Now and then Orca finds no way up from the editor's frame around a new webview to the workbench. It then takes the
   * page for a hidden tab's, and says little of it until it is opened again.
   */
  hasLostPageSince(logLength) {
    const signs =
      /Live region source is not in active tab|Deferring to other scripts for handling non-document/;
    return signs.test(readFileSync(this.log, 'utf8').slice(logLength));
  }

  forget() {
    this.heardCount = this.allSpeech().length;
  }

  /** Waits until what was said since the last call matches, and returns all that. */
  async hears(pattern) {
    const said = await eventually(() => {
      const since = this.allSpeech().slice(this.heardCount);
      assert.match(since.join('\n'), pattern);
      return since;
    }, 15_000);
    this.heardCount += said.length;
    return said;
  }

  stop() {
    for (const { pid, exitCode } of this.processes.reverse())
      if (exitCode === null) process.kill(-pid, 'SIGKILL');
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}
