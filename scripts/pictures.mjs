import { prepareEditor } from './editor/prepare.mjs';
import { main, node } from './run.mjs';

await main(async () => {
  await prepareEditor({ browserOnly: true });
  node('--require', 'tsx/cjs', 'scripts/pictures/take.ts');
});
