import { readdirSync, rmSync, statSync } from 'node:fs';
import { createVSIX } from '@vscode/vsce';
import { main, node, vsix } from './run.mjs';

const MAX_BYTES = 600_000;

await main(async () => {
  for (const file of readdirSync('.')) if (file.endsWith('.vsix')) rmSync(file);
  node('scripts/build.mjs');
  await createVSIX({
    packagePath: vsix,
    dependencies: false,
    allowMissingRepository: true,
    rewriteRelativeLinks: false,
  });
  const { size } = statSync(vsix);
  if (size > MAX_BYTES) throw new Error(`The package has ${size} bytes, and may have ${MAX_BYTES}.`);
});
