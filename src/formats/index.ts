// What this file exports is a promise to callers: fields may be added to the results, but none changes or goes.
import { withReadableErrors } from '../text/problems';
import * as read from './read';

export type { Contents, Summary } from './read';

export const readFile = withReadableErrors(read.readFile);
export const readBoardText = withReadableErrors(read.readBoardText);
export const summarize = withReadableErrors(read.summarize);
