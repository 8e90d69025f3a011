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
const page = { format: 'iife', loader: { '.svg': 'text' } };
const pageEntries = (...names) => Object.fromEntries(names.map((name) => [name, `webview/${name}/main.ts`]));
const build = (options) => esbuild.build({ ...common, ...options });

rmSync('dist', { recursive: true, force: true });

// See src/host/bundles.ts.
const game = await build({ ...page, entryPoints: pageEntries('game'), write: false });
const textOf = (ending) => game.outputFiles.find(({ path }) => path.endsWith(ending)).text;
const GAME_PAGE = JSON.stringify({ script: textOf('.js'), style: textOf('.css') });
const extension = { format: 'cjs', plugins: [importVscodeOnce], define: { GAME_PAGE } };

const others = await Promise.all([
  build({ ...extension, platform: 'node', entryPoints: { 'extension.node': 'src/extension.ts' } }),
  build({ ...extension, platform: 'browser', entryPoints: { 'extension.web': 'src/extension.ts' } }),
  build({ ...page, entryPoints: pageEntries('statistics', 'review', 'problem') }),
  build({ format: 'iife', entryPoints: { worker: 'src/worker/main.ts' } }),
]);
writeNotices(
  [game, ...others].flatMap(({ metafile }) => Object.keys(metafile.inputs)),
  'dist/THIRD-PARTY-NOTICES.txt',
);
