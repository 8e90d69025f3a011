import { readFileSync, rmSync } from 'node:fs';
import * as esbuild from 'esbuild';
import { writeNotices } from './notices.mjs';

const debug = process.argv.includes('--debug');
const common = {
  bundle: true,
  target: 'es2023',
  outdir: 'dist',
  minify: !debug,
  metafile: true,
  // Its Node build would load `fs` at activation, only to read translations that the editor has read already.
  alias: { '@vscode/l10n': '@vscode/l10n/dist/browser.js' },
  sourcemap: debug && 'inline',
};

/** For an import, esbuild copies the whole `vscode` module at activation. So all files share one `require`. */
const requireVscodeOnce = {
  name: 'require-vscode-once',
  setup(build) {
    build.initialOptions.banner = { js: `'use strict'; const vscode = require('vscode');` };
    build.onLoad({ filter: /\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace("import * as vscode from 'vscode';", ''),
      loader: 'ts',
    }));
  },
};

/** The Node host loads each of these when it is first used. A web host takes only one file. */
const LOADED_LATER = { terminal: 'terminal/text-game', trainer: 'training/trainer' };
const loadedLater = {
  name: 'loaded-later',
  setup(build) {
    build.initialOptions.supported = { 'dynamic-import': false };
    for (const [name, source] of Object.entries(LOADED_LATER))
      build.onResolve({ filter: new RegExp(`${source}$`) }, () => ({ path: `./${name}.js`, external: true }));
  },
};

const page = { format: 'iife', loader: { '.svg': 'text' } };
const pageEntries = (...names) => Object.fromEntries(names.map((name) => [name, `webview/${name}/main.ts`]));
const build = (options) => esbuild.build({ ...common, ...options });

rmSync('dist', { recursive: true, force: true });

// See src/host/pages/bundles.ts.
const game = await build({ ...page, entryPoints: pageEntries('game'), write: false });
const textOf = (ending) => game.outputFiles.find(({ path }) => path.endsWith(ending)).text;
const GAME_PAGE = JSON.stringify({ script: textOf('.js'), style: textOf('.css') });
const extension = (name, platform, ...plugins) => ({
  format: 'cjs',
  platform,
  entryPoints: { [name]: 'src/extension.ts' },
  plugins: [requireVscodeOnce, ...plugins],
  define: { GAME_PAGE },
});

const others = await Promise.all([
  build(extension('extension.node', 'node', loadedLater)),
  ...Object.entries(LOADED_LATER).map(([name, source]) =>
    build({ format: 'cjs', entryPoints: { [name]: `src/${source}.ts` } }),
  ),
  build(extension('extension.web', 'browser')),
  build({ ...page, entryPoints: pageEntries('statistics', 'review', 'learn', 'notice') }),
  build({ format: 'iife', entryPoints: { worker: 'src/worker/main.ts' } }),
]);
writeNotices(
  [game, ...others].flatMap(({ metafile }) => Object.keys(metafile.inputs)),
  'dist/THIRD-PARTY-NOTICES.txt',
);
