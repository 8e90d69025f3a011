import { existsSync } from 'node:fs';
import { mocha, prepareEditor } from './editor/prepare.mjs';
import { main } from './run.mjs';

await main(async () => {
  if (!existsSync('/usr/bin/orca'))
    throw new Error('Orca is not installed. docs/developing.md lists the Debian packages that this needs.');
  await prepareEditor({ browserOnly: true });
  mocha('--timeout', '180000', '--exit', ...process.argv.slice(2), 'test/orca/*.test.ts');
});
