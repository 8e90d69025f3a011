import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import * as esbuild from 'esbuild';
import { writeNotices } from './notices.mjs';
import { bundlePages, commonOptions, SHARING } from './page-bundles.mjs';

const debug = process.argv.includes('--debug');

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

const build = (options) => esbuild.build({ ...commonOptions({ debug }), ...options });

rmSync('dist', { recursive: true, force: true });
mkdirSync('dist');

const bundled = await bundlePages({ debug });
// The game's page goes into the hosts' own bundles. See src/host/pages/bundles.ts.
const { game, ...otherPages } = bundled.pages;
const GAME_PAGE = JSON.stringify(game);
for (const [name, { script, style }] of Object.entries(otherPages)) {
  if (!SHARING.includes(name)) writeFileSync(`dist/${name}.js`, script);
  writeFileSync(`dist/${name}.css`, style);
}
writeFileSync('dist/pages.js', bundled.sharedScript);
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
  build({ format: 'iife', entryPoints: { worker: 'src/worker/main.ts' } }),
]);
writeNotices(
  [bundled, ...others].flatMap(({ metafile }) => Object.keys(metafile.inputs)),
  'dist/THIRD-PARTY-NOTICES.txt',
);
