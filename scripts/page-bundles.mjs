import { readFileSync } from 'node:fs';
import * as esbuild from 'esbuild';

const PAGES = ['game', 'statistics', 'review', 'learn', 'notice'];
/** Most of these pages' code is the same, so they share one script, which runs the page that `PAGE` names. */
export const SHARING = ['review', 'learn', 'notice'];

/** What all bundles share. */
export const commonOptions = ({ debug = false } = {}) => ({
  bundle: true,
  target: 'es2023',
  outdir: 'dist',
  minify: !debug,
  metafile: true,
  // Its Node build would load `fs` at activation, only to read translations that the editor has read already.
  alias: { '@vscode/l10n': '@vscode/l10n/dist/browser.js' },
  sourcemap: debug && 'inline',
});

/** Icons are loaded as text. A hundredth of a pixel is fine enough, and their further digits do not compress. */
const icons = {
  name: 'icons',
  setup: (build) =>
    build.onLoad({ filter: /\.svg$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(/(\.\d\d)\d+(?![\de])/g, '$1'),
      loader: 'text',
    })),
};

/** The script and the style of each page by its name, and the files that went into them. */
export async function bundlePages(options) {
  const { outputFiles, metafile } = await esbuild.build({
    ...commonOptions(options),
    format: 'iife',
    plugins: [icons],
    entryPoints: Object.fromEntries(PAGES.map((name) => [name, `./webview/${name}/main`])),
    stdin: {
      contents: SHARING.map((name) => `if (PAGE === '${name}') require('./webview/${name}/main');`).join(''),
      resolveDir: '.',
    },
    write: false,
  });
  const textOf = (name) => outputFiles.find(({ path }) => path.endsWith(name)).text;
  const sharedScript = textOf('stdin.js');
  const scriptOf = (name) =>
    SHARING.includes(name) ? `const PAGE = '${name}';${sharedScript}` : textOf(`${name}.js`);
  const pages = PAGES.map((name) => [name, { script: scriptOf(name), style: textOf(`${name}.css`) }]);
  return { pages: Object.fromEntries(pages), sharedScript, metafile };
}
