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

export function codePageFor(setting: (typeof REPLAY_ENCODINGS)[number], editorLanguage: string): string {
  if (setting !== 'auto') return setting;
  return editorLanguage.toLowerCase().startsWith('zh') ? 'gbk' : 'windows-1252';
}
