// Usage: npm run release -- [--azure-credential] [--dry-run] [--skip-checks]. See docs/releasing.md.
import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { readFlags } from './release/flags.mjs';
import { readIdentity } from './release/identity.mjs';
import { describePlan, publish, readRegistries, withoutCredentials } from './release/registries.mjs';
import { packageAs } from './release/stage.mjs';
import { main, node, npm } from './run.mjs';

const FOLDER = resolve('out', 'release');

const list = (lines) => lines.map((line) => `\n- ${line}`).join('');

function workingTreeProblems() {
  const { status, stdout, stderr, error } = spawnSync('git', ['status', '--porcelain'], { encoding: 'utf8' });
  if (status !== 0) return [`git cannot tell whether all is committed: ${error?.message ?? stderr.trim()}`];
  return stdout ? ['The working tree has changes that are not committed.'] : [];
}

await main(async () => {
  const { azureCredential, dryRun, skipChecks } = readFlags(process.argv.slice(2), process.env);
  const { identity, missing, malformed } = readIdentity(process.env);
  const registries = readRegistries(process.env, { azureCredential });
  const problems = [...malformed, ...missing, ...workingTreeProblems()];
  const plan = list(registries.map(describePlan));
  if (malformed.length > 0 || (problems.length > 0 && !dryRun)) {
    throw new Error(
      `Nothing was published.${list(problems)}\nOnce that is mended:${plan}\ndocs/releasing.md has the steps.`,
    );
  }

  for (const check of skipChecks ? [] : ['lint', 'typecheck', 'test', 'test:release'])
    npm(['run', check], { env: withoutCredentials(process.env) });
  node('scripts/package.mjs');
  rmSync(FOLDER, { recursive: true, force: true });
  const file = await packageAs({ ...identity, folder: FOLDER });
  if (dryRun) {
    console.log(`\nDry run: nothing was published. The package is ${file}${plan}`);
    if (problems.length > 0) console.log(`A release would first need this:${list(problems)}`);
    return;
  }

  const { lines, failed } = await publish(file, registries);
  const report = `The package is ${file}${list(lines)}`;
  if (failed) throw new Error(report);
  console.log(`\n${report}`);
});
