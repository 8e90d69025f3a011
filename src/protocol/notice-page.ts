// What a file's tab shows in place of a board: a few words and one button.
import * as v from 'valibot';

export interface ToNoticePage {
  type: 'notice';
  title: string;
  text: string;
  button: string;
  isProblem: boolean;
}

export const fromNoticePage = v.object({ type: v.picklist(['ready', 'press']) });
export type FromNoticePage = v.InferOutput<typeof fromNoticePage>;
