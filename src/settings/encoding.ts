/** The values of `minesweeper.replayEncoding`: the Windows code pages, by the names that `TextDecoder` takes. */
export const REPLAY_ENCODINGS = [
  'auto',
  'utf-8',
  'gbk',
  'big5',
  'shift_jis',
  'euc-kr',
  'windows-874',
  'windows-1250',
  'windows-1251',
  'windows-1252',
  'windows-1253',
  'windows-1254',
  'windows-1255',
  'windows-1256',
  'windows-1257',
  'windows-1258',
] as const;

type Encoding = (typeof REPLAY_ENCODINGS)[number];

/** What Windows uses in each of the editor's languages, where that is not Windows-1252. */
const CODE_PAGES: Partial<Record<string, Encoding>> = {
  'zh-cn': 'gbk',
  'zh-tw': 'big5',
  ja: 'shift_jis',
  ko: 'euc-kr',
  cs: 'windows-1250',
  hu: 'windows-1250',
  pl: 'windows-1250',
  ru: 'windows-1251',
  tr: 'windows-1254',
};

export function codePageFor(setting: Encoding, editorLanguage: string): string {
  return setting === 'auto' ? (CODE_PAGES[editorLanguage.toLowerCase()] ?? 'windows-1252') : setting;
}
