import { build } from 'esbuild';
import { mocha, prepareEditor } from './editor/prepare.mjs';
import { main } from './run.mjs';

await main(async () => {
  const chosen = process.argv.slice(2);
  if (chosen.length === 0) mocha('test/unit/**/*.test.ts');

  const desktop = await prepareEditor();
  await build({
    entryPoints: { 'host-suite': 'test/host/index.ts' },
    outdir: 'out',
    bundle: true,
    platform: 'node',
    external: ['vscode', 'mocha'],
  });
  const files = ['test/e2e/*.test.ts'];
  if (desktop)
    console.log('The tests in test/e2e/browser/ need code-server: set MINESWEEPER_EDITOR=code-server.');
  else files.push('test/e2e/browser/*.test.ts');
  mocha('--timeout', '180000', '--exit', ...(chosen.length > 0 ? chosen : files));
});
