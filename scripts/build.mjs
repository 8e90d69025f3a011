import { rmSync } from 'node:fs';
import * as esbuild from 'esbuild';
import { writeNotices } from './notices.mjs';

const debug = process.argv.includes('--debug');
const common = {
  bundle: true,
  target: 'es2023',
  outdir: 'dist',
  minify: !debug,
  metafile: true,
  sourcemap: debug && 'inline',
};

/** esbuild copies the whole `vscode` module for each file that imports it, which doubles the time of activation. */
const importVscodeOnce = {
  name: 'vscode-once',
  setup(build) {
    build.onResolve({ filter: /^vscode$/ }, ({ path, namespace }) =>
      namespace === 'once' ? { path, external: true } : { path, namespace: 'once' },
    );
    build.onLoad({ filter: /./, namespace: 'once' }, () => ({ contents: "export * from 'vscode';" }));
  },
};
const extension = { format: 'cjs', plugins: [importVscodeOnce] };

const bundles = [
  { format: 'iife', entryPoints: { worker: 'src/worker/main.ts' } },
  { ...extension, platform: 'node', entryPoints: { 'extension.node': 'src/extension.ts' } },
  { ...extension, platform: 'browser', entryPoints: { 'extension.web': 'src/extension.ts' } },
  {
    format: 'iife',
    loader: { '.svg': 'text' },
    entryPoints: {
      game: 'webview/game/main.ts',
      statistics: 'webview/statistics/main.ts',
      review: 'webview/review/main.ts',
      problem: 'webview/problem/main.ts',
    },
  },
];

rmSync('dist', { recursive: true, force: true });
const results = await Promise.all(bundles.map((bundle) => esbuild.build({ ...common, ...bundle })));
writeNotices(
  results.flatMap(({ metafile }) => Object.keys(metafile.inputs)),
  'dist/THIRD-PARTY-NOTICES.txt',
);
