import { config } from '@vscode/l10n';

/** Each English sentence, and its translation. It is empty in an English editor. */
export type Translations = Record<string, string>;

/** Every bundle that words something has its own copy of the library, and must call this first. */
export function useTranslations(translations: Translations): void {
  config({ contents: translations });
}
