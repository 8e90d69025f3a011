// An ESLint rule. The import plugins have one too, but theirs lets a circle of type imports pass.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import ts from 'typescript';

const importsByFile = new Map();

function importsIn(file, text) {
  return ts.preProcessFile(text).importedFiles.flatMap(({ fileName, pos }) => {
    const paths = ['.ts', '.tsx'].map((extension) => resolve(dirname(file), fileName + extension));
    return fileName.startsWith('.') ? paths.filter(existsSync).map((path) => ({ path, pos })) : [];
  });
}

/** The files through which `from` comes to import `goal`. */
function pathTo(goal, from, seen) {
  if (from === goal) return [from];
  if (seen.has(from)) return undefined;
  seen.add(from);
  if (!importsByFile.has(from)) importsByFile.set(from, importsIn(from, readFileSync(from, 'utf8')));
  for (const { path } of importsByFile.get(from)) {
    const rest = pathTo(goal, path, seen);
    if (rest) return [from, ...rest];
  }
  return undefined;
}

export const noImportCircle = {
  create: ({ filename, sourceCode, cwd, report }) => ({
    Program() {
      const seen = new Set();
      importsByFile.set(filename, importsIn(filename, sourceCode.text));
      for (const { path, pos } of importsByFile.get(filename)) {
        const circle = pathTo(filename, path, seen)?.map((file) => relative(cwd, file));
        if (circle)
          report({
            loc: sourceCode.getLocFromIndex(pos),
            message: `A circle of imports: ${circle.join(' → ')}.`,
          });
      }
    },
  }),
};
