// What the worker can do. Arguments and results cross a thread, so they are plain data.
import type { Size } from '../engine/grid';
import { toPercent, type PercentOdds } from '../engine/percent';
import { positionOf } from '../engine/position';
import { readBoardText, readFile } from '../formats';
import { writeGameId } from '../formats/game-id';
import { writeMbf } from '../formats/mbf';
import { writeMineFile } from '../formats/mine-file';
import { writeOwnReplay } from '../formats/own-replay';
import { generateNoGuess, mineProbabilities } from '../solver';
import { gradeGame } from '../solver/grades/review';
import { verdictOn } from '../solver/grades/verdict';
import { findHint } from '../solver/proofs/hint';

function oddsInPercent(size: Size, squares: Uint8Array): PercentOdds {
  const { exact, probabilities } = mineProbabilities(positionOf(size, squares));
  const percents = new Uint8Array(probabilities.length).map((_, square) => toPercent(probabilities[square]));
  return { exact, percents };
}

export const jobs = {
  /** Does nothing, but has the worker started before it is needed. */
  wake: (): void => undefined,
  generateNoGuess,
  findHint,
  oddsInPercent,
  verdictOn,
  gradeGame,
  readFile,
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

/** A coded error crosses as its `problem`, so that the host can word it in the editor's language. */
export type Reply = { value: unknown } | { problem: { code: string } } | { error: string };
