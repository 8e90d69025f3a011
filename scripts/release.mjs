// Usage: npm run release -- [--dry-run] [--skip-checks]. See docs/releasing.md.
import { execFileSync } from 'node:child_process';
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { createVSIX, listFiles, PackageManager, publishVSIX } from '@vscode/vsce';
import { main, manifest, node, npm } from './run.mjs';

const NEEDED = {
  MINESWEEPER_PUBLISHER: [
    /^[a-z\d][a-z\d-]*$/i,
    'your publisher id, the same on the Marketplace and Open VSX',
  ],
  MINESWEEPER_REPOSITORY: [
    /^https:\/\/\S+$/,
    "the https address of the public repository, for the README's pictures and links",
  ],
  VSCE_PAT: [/\S/, 'an access token for the Visual Studio Marketplace'],
  OVSX_PAT: [/\S/, 'an access token for Open VSX'],
};
const STAGE = resolve('out', 'release');

function problems() {
  const found = Object.entries(NEEDED)
    .filter(([name, [form]]) => !form.test(process.env[name] ?? ''))
    .map(
      ([name, [, meaning]]) =>
        `${name} is ${process.env[name] ? 'malformed' : 'not set'}. It must be ${meaning}.`,
    );
  if (execFileSync('git', ['status', '--porcelain'], { encoding: 'utf8' }))
    found.push('The working tree has changes that are not committed.');
  return found;
}

/** Packages a copy whose manifest names the publisher and the repository, so the working tree stays as it is. */
async function packageForRelease() {
  const publisher = process.env.MINESWEEPER_PUBLISHER || manifest.publisher;
  const url = process.env.MINESWEEPER_REPOSITORY?.replace(/(\.git)?\/?$/, '');
  node('scripts/package.mjs');
  rmSync(STAGE, { recursive: true, force: true });
  for (const file of [...(await listFiles({ packageManager: PackageManager.None })), '.vscodeignore'])
    cpSync(file, join(STAGE, file));
  writeFileSync(
    join(STAGE, 'package.json'),
    JSON.stringify({ ...manifest, publisher, ...(url && { repository: { type: 'git', url } }) }, null, 2),
  );

  const links = url
    ? { baseContentUrl: `${url}/blob/HEAD`, baseImagesUrl: `${url}/raw/HEAD` }
    : { allowMissingRepository: true, rewriteRelativeLinks: false };
  const packagePath = join(STAGE, `${publisher}.${manifest.name}-${manifest.version}.vsix`);
  await createVSIX({ cwd: STAGE, packagePath, dependencies: false, ...links });
  return packagePath;
}

await main(async () => {
  const { values } = parseArgs({
    options: { 'dry-run': { type: 'boolean' }, 'skip-checks': { type: 'boolean' } },
  });
  const missing = problems()
    .map((problem) => `\n- ${problem}`)
    .join('');
  if (missing && !values['dry-run'])
    throw new Error(`Nothing was published.${missing}\ndocs/releasing.md has the steps.`);

  if (!values['skip-checks']) for (const check of ['lint', 'typecheck', 'test']) npm('run', check);
  const packagePath = await packageForRelease();
  const openVsx = await import('ovsx');
  if (values['dry-run']) {
    console.log(`\nDry run: nothing was published. A release would upload ${packagePath}.`);
    if (missing) console.log(`It would first need this:${missing}`);
    return;
  }

  // Each registry passes over a version that it has, so a release that failed halfway can be run again.
  await publishVSIX(packagePath, { pat: process.env.VSCE_PAT, skipDuplicate: true });
  const [result] = await openVsx.publish({
    extensionFile: packagePath,
    pat: process.env.OVSX_PAT,
    skipDuplicate: true,
  });
  if (result.status === 'rejected')
    throw new Error(`The Marketplace has the release, but Open VSX refused it: ${result.reason.message}`);
});
