// What the worker can do. Arguments and results cross a thread, so they are plain data.
import type { Size } from '../engine/grid';
import { positionOf } from '../engine/position';
import { riskPercent } from '../engine/words';
import { readBoardText, readFile, summarize, type Contents, type Summary } from '../formats';
import { writeGameId } from '../formats/game-id';
import { writeMbf } from '../formats/mbf';
import { writeMineFile } from '../formats/mine-file';
import { writeOwnReplay } from '../formats/own-replay';
import { generateNoGuess, mineProbabilities } from '../solver';
import { verdictOn } from '../solver/grading';
import { findHint } from '../solver/hints';
import { reviewOf } from '../solver/review';

export interface Risks {
  exact: boolean;
  /** Per square. 0 and 100 are certain. */
  percents: Uint8Array;
}

function risksOf(size: Size, squares: Uint8Array): Risks {
  const { exact, probabilities } = mineProbabilities(positionOf(size, squares));
  return { exact, percents: Uint8Array.from(probabilities, riskPercent) };
}

function openFile(name: string, bytes: Uint8Array): { summary: Summary; contents: Contents } {
  return { summary: summarize(name, bytes), contents: readFile(name, bytes) };
}

export const jobs = {
  /** Does nothing, but has the worker started before it is needed. */
  wake: (): void => undefined,
  generateNoGuess,
  findHint,
  risksOf,
  verdictOn,
  reviewOf,
  openFile,
  readBoardText,
  writeGameId,
  writeMbf,
  writeMineFile,
  writeOwnReplay,
};

export type Jobs = typeof jobs;
export type JobName = keyof Jobs;

export interface Request {
  name: JobName;
  args: unknown[];
}

export type Reply = { value: unknown } | { error: string };
