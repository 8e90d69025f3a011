import { config } from '@vscode/l10n';
import type { Language } from '../protocol/page';

let currentTag = 'en';

/** Every bundle that words something has its own copy of this module, and must call this first. */
export function useLanguage({ tag, translations }: Language): void {
  currentTag = tag;
  config({ contents: translations });
}

/** The language that the sentences are really in. A screen reader picks its voice by it, and a browser its font. */
export function sentenceLanguage({ tag, translations }: Language): string {
  return Object.keys(translations).length > 0 ? tag : 'en';
}

/**
 * Makes a formatter when it is first needed, and keeps it. The first one takes longer than all the rest of the
 * activation, and a table may format thousands of values.
 */
export function formatterOf<Formatter>(create: (tag: string) => Formatter): () => Formatter {
  const made = new Map<string, Formatter>();
  return () => {
    const formatter = made.get(currentTag) ?? create(currentTag);
    made.set(currentTag, formatter);
    return formatter;
  };
}

export function languageTag(): string {
  return currentTag;
}
