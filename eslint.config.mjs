import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** What each layer may import of ours. Imports point inward. */
const LAYERS = {
  engine: [],
  solver: ['engine'],
  formats: ['engine'],
  worker: ['engine', 'solver', 'formats'],
  play: ['engine', 'protocol'],
  history: ['engine', 'play', 'protocol'],
  terminal: ['engine', 'play', 'protocol'],
};

const noNode = { regex: '^node:', message: 'The extension also runs in a browser.' };
const noVscode = { regex: '^vscode$', message: 'Only host/ and extension.ts touch VS Code.' };
const heavy = {
  regex: '^\\.\\.?/(solver|formats|worker/jobs)(/|$)',
  allowTypeImports: true,
  message: 'The solver and the readers load in the worker only.',
};

const restrict = (files, ...patterns) => ({
  files,
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
});

function layer([name, allowed]) {
  const callsWorker = allowed.includes('protocol');
  const reachable = callsWorker ? [...allowed, 'solver', 'formats', 'worker'] : allowed;
  const forbidden = [...Object.keys(LAYERS), 'protocol', 'host', 'node', 'extension'].filter(
    (other) => other !== name && !reachable.includes(other),
  );
  const outward = {
    regex: `^(\\.\\./)+(${forbidden.join('|')})(/|$)`,
    message: `${name}/ may import only: ${allowed.join(', ') || 'itself'}.`,
  };
  return restrict([`src/${name}/**`], noNode, noVscode, outward, ...(callsWorker ? [heavy] : []));
}

export default defineConfig(
  { ignores: ['dist', 'out', '.vscode-test'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'prefer-const': 'error' } },
  { files: ['*.mjs', 'scripts/**', 'test/**'], languageOptions: { globals: globals.node } },
  { files: ['test/support/probe/*.js'], languageOptions: { sourceType: 'commonjs' } },
  { files: ['test/**/*.ts', 'scripts/**/*.ts'], extends: [tseslint.configs.recommended] },
  {
    files: ['src/**/*.ts', 'webview/**/*.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  ...Object.entries(LAYERS).map(layer),
  restrict(['src/host/**', 'src/extension.ts'], noNode, heavy),
  restrict(['src/protocol.ts'], noNode, noVscode, heavy),
  restrict(['src/node/**'], noVscode),
  restrict(['webview/**'], noNode, noVscode, {
    regex: '\\.\\./src/(?!protocol$)',
    message: 'A page knows only the protocol.',
  }),
);
