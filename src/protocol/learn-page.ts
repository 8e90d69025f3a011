import * as v from 'valibot';
import type { Size } from '../engine/grid';
import { TECHNIQUES, type MissCause, type Technique } from '../engine/techniques';
import type { Judgement } from '../solver/drills/answers';
import { gesture } from './game-page';
import type { Preferences } from '../settings/settings';
import type { Help, LastMove } from './snapshot';

export type LessonId =
  | 'numbers'
  | 'all-safe'
  | 'all-mines'
  | 'chords'
  | 'whole-board'
  | '1-1'
  | '1-2'
  | '1-2-1'
  | '1-2-2-1'
  | 'reduction'
  | 'hole'
  | 'overlap'
  | 'chain'
  | 'counting'
  | 'guessing';

/** How well the player knows a technique. */
export type Sureness = 'new' | 'shaky' | 'growing' | 'sure';

export type Topic =
  | { kind: 'lesson'; id: LessonId; number: number; count: number }
  | { kind: 'drill'; technique: Technique }
  /** A position from one of the player's games. */
  | { kind: 'own'; technique: Technique; cause: MissCause; square: number };

/** On the last answer. `by-hand` is a right one in a lesson that asks for a chord. */
export type Feedback = (Judgement | { kind: 'by-hand' }) & { square: number; serial: number };

export interface ExerciseView {
  kind: 'exercise';
  id: string;
  /** Where to come back to after a reload. */
  place: Place;
  topic: Topic;
  size: Size;
  squares: Uint8Array;
  minesLeft: number;
  help: Pick<Help, 'hint' | 'hintStep'>;
  /** The numbers that a lesson's words are about. */
  clues: number[];
  /** How many squares a lesson still asks for. */
  toDo: number;
  feedback?: Feedback;
  lastMove?: LastMove;
  isDone: boolean;
}

export interface Overview {
  kind: 'overview';
  lessons: { id: LessonId; isBasic: boolean; isDone: boolean }[];
  techniques: { technique: Technique; sureness: Sureness; isDue: boolean; dueAt?: number }[];
  /** How many positions from the player's games are waiting. */
  ownPositions: number;
}

export type ToLearnPage = { type: 'view'; view: Overview | ExerciseView; preferences: Preferences };

const place = v.variant('kind', [
  v.object({ kind: v.picklist(['overview', 'due']) }),
  /** Without an id, the first that is not done. */
  v.object({ kind: v.literal('lesson'), id: v.optional(v.string()) }),
  /** What a game missed, as it stood. */
  v.object({ kind: v.literal('missed'), gameId: v.pipe(v.string(), v.hexadecimal()) }),
  v.object({ kind: v.literal('drills'), technique: v.picklist(TECHNIQUES) }),
]);
export type Place = v.InferOutput<typeof place>;

const action = v.picklist(['hint', 'previousHintStep', 'followHint', 'next']);
export type ExerciseAction = v.InferOutput<typeof action>;

export const fromLearnPage = v.variant('type', [
  v.object({ type: v.literal('ready'), place: v.fallback(v.optional(place), undefined) }),
  v.object({ type: v.literal('go'), place }),
  v.object({ type: v.literal('newGame') }),
  v.object({
    type: v.literal('move'),
    exerciseId: v.string(),
    gesture,
    square: v.pipe(v.number(), v.integer(), v.minValue(0)),
  }),
  v.object({ type: v.literal('action'), exerciseId: v.string(), action }),
]);
export type FromLearnPage = v.InferOutput<typeof fromLearnPage>;
