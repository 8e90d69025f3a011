import { cpus } from 'node:os';
import { buildSync } from 'esbuild';
import { prepareEditor } from './editor/prepare.mjs';
import { main, node } from './run.mjs';

const IN_NODE = ['probabilities', 'dealing', 'puzzles', 'hints', 'tangles', 'grading', 'records', 'win-rate'];
const IN_EDITOR = [
  'clicks',
  'host-thread',
  'large-boards',
  'saving',
  'importing',
  'opening',
  'baseline',
  'seeking',
  'terminal-output',
];

await main(async () => {
  const all = [...IN_NODE, ...IN_EDITOR];
  const chosen =
    process.argv.length > 2
      ? process.argv.slice(2)
      : all.filter((name) => name !== 'win-rate' && name !== 'baseline');
  const unknown = chosen.find((name) => !all.includes(name));
  if (unknown) throw new Error(`There is no benchmark "${unknown}". There are: ${all.join(', ')}.`);
  if (chosen.some((name) => IN_EDITOR.includes(name))) await prepareEditor({ browserOnly: true });

  console.log(`\n${cpus().length} × ${cpus()[0].model}, Node ${process.version}\n`);
  for (const name of chosen) {
    const source = `test/bench/${name}.ts`;
    if (IN_EDITOR.includes(name)) {
      node('--require', 'tsx/cjs', source);
    } else {
      // Bundled, as the extension ships it.
      buildSync({ entryPoints: [source], outdir: 'out/bench', bundle: true, platform: 'node' });
      node('--expose-gc', `out/bench/${name}.js`);
    }
  }
});
