import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Packages under the MIT licence that ship no copy of it, and who holds their copyright. */
const MIT_HOLDERS = { '@vscode/l10n': 'Microsoft Corporation' };

/** Our own licence is the same text. */
function mitLicence(holder) {
  return readFileSync('LICENSE', 'utf8')
    .trim()
    .replace(/^Copyright .*$/m, `Copyright (c) ${holder}`);
}

/** Collects the licence of every package that went into a bundle. */
export function writeNotices(inputs, target) {
  const folders = new Set(
    inputs.flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []),
  );
  const notices = [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
    const texts = files.map((file) => readFileSync(join(folder, file), 'utf8').trim());
    if (name in MIT_HOLDERS) texts.push(mitLicence(MIT_HOLDERS[name]));
    if (texts.length === 0) throw new Error(`${name} is bundled, but has no licence file.`);
    return [`${name} ${version} (${license})`, ...texts].join('\n\n');
  });
  const rule = `\n\n${'-'.repeat(80)}\n\n`;
  writeFileSync(target, `${['This extension bundles the following libraries.', ...notices].join(rule)}\n`);
}
