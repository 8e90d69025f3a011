import { CodedError } from '../base/coded-error';
import { randomId } from '../base/ids';
import { writeAndVerify, type Files } from './files';

/** A folder of the player's. */
export interface PlayerFiles extends Files {
  /** Undefined if there is nothing of that name. */
  sizeOf(name: string): Promise<number | 'folder' | undefined>;
  /** It deletes what is at `to` first, so it can fail with that gone. */
  rename(from: string, to: string): Promise<void>;
}

export type ReplaceProblem = { code: 'is-folder' | 'not-renamed'; path: string };

/** Writes a file for the player. An earlier one of that name goes only once the new one is whole. */
export async function replaceFile(files: PlayerFiles, name: string, bytes: Uint8Array): Promise<void> {
  const earlier = await files.sizeOf(name);
  if (earlier === 'folder')
    throw new CodedError<ReplaceProblem>({ code: 'is-folder', path: await files.locate(name) });
  // A browser's dialog makes an empty file, and allows no other beside it.
  const draft = earlier === 0 ? name : `${name}.${randomId(6)}.part`;
  try {
    await writeAndVerify(files, draft, bytes);
  } catch (error) {
    await files.remove(draft).catch(() => undefined);
    throw error;
  }
  if (draft === name) return;
  await files.rename(draft, name).catch(async () => {
    throw new CodedError<ReplaceProblem>({ code: 'not-renamed', path: await files.locate(draft) });
  });
}
