// The messages between the host and its pages. A page imports nothing else from src/.
import type { MoveKind, Status } from './engine/game';
import type { Grid, Size } from './engine/grid';
import type { Figure } from './engine/measures';
import type { PointerPath } from './engine/replay';
import type { Verdict } from './solver/grading';
import type { Hint } from './solver/hints';
import type { ReviewedMove } from './solver/review';
import type { Risks } from './worker/jobs';

// What the messages' squares mean, and the words for them that both sides use.
export { columnOf, distance, rowOf } from './engine/grid';
export { canOpen, EXPLODED, FLAG, HIDDEN, isOpen, MINE, QUESTION, WRONG_FLAG } from './engine/square';
export { capitalised, formatSeconds, placeOf, plural } from './engine/words';
export type { Figure, Grid, Hint, PointerPath, ReviewedMove, Risks, Size };

/** The host settles `openOrChord`, since the page's picture may be a move behind. */
export type Gesture = 'open' | 'openOrChord' | 'chord' | 'flag';

export type KeyAction =
  | 'up'
  | 'down'
  | 'left'
  | 'right'
  | 'rowStart'
  | 'rowEnd'
  | 'firstSquare'
  | 'lastSquare'
  | 'pageUp'
  | 'pageDown'
  | 'nextNumber'
  | 'nextHidden'
  | 'open'
  | 'flag'
  | 'newGame'
  | 'pause'
  | 'hint'
  | 'probabilities'
  | 'readNeighbours'
  | 'readStatus'
  | 'showKeys';

export interface KeyBinding {
  action: KeyAction;
  /** As `KeyboardEvent.key` names it, in lower case. */
  key: string;
  ctrl: boolean;
  alt: boolean;
  shift: boolean;
  meta: boolean;
}

export interface Preferences {
  clickToChord: boolean;
  /** In pixels; 0 scales the board to the pane. */
  squareSize: number;
  /** The first binding that matches wins. */
  keys: KeyBinding[];
}

export interface Outcome {
  /** Grows with every move, so that a view tells of each move once. */
  serial: number;
  kind: MoveKind;
  square: number;
  opened: number;
}

export interface Result {
  figures: Figure[];
  /** Why the game can set no best time. */
  labels: string[];
  /** What the records say of it: a new best time. */
  celebration?: string;
  /** On the move that lost. */
  verdict?: Verdict;
}

export interface Notice {
  text: string;
  /** No no-guess board was found: the player may have a classic one, or one with this many mines. */
  offer?: { fewerMines?: number };
}

export interface Help {
  showsOdds: boolean;
  odds?: Risks;
  hint?: Hint;
  notice?: Notice;
  /** What the game has been waiting for, once that is slow. */
  progress?: string;
}

/** What the player may see of a game. */
export interface Snapshot {
  id: string;
  size: Size;
  level: string;
  noGuess: boolean;
  status: Status | 'analysis';
  squares: Uint8Array;
  minesLeft: number;
  clock: string;
  /** Coming back ends a pause for being away, but not one that the player asked for. */
  pause?: 'player' | 'away';
  outcome?: Outcome;
  result?: Result;
  help: Help;
}

export interface GameRow {
  id: string;
  endedAt: number;
  ending: string;
  figures: Figure[];
  labels: string[];
}

/** The records of one level in one mode. */
export interface Statistics {
  group: string;
  groups: { key: string; name: string }[];
  figures: Figure[];
  /** The wins that count for a best time. */
  wins: { gameNumbers: number[]; seconds: number[] };
  bestTimes: GameRow[];
  recent: GameRow[];
}

export interface Review {
  /** Names a stored game, so that its tab can come back after a reload. */
  gameId?: string;
  title: string;
  labels: string[];
  /** Short facts for the header, some of them a file's own words. */
  details: string[];
  size: Size;
  timeMs: number;
  figures: Figure[];
  summary: string;
  moves: ReviewedMove[];
  pointer?: PointerPath;
}

export type HostMessage =
  | { type: 'preferences'; preferences: Preferences; caption?: string }
  | { type: 'game'; game: Snapshot }
  | { type: 'clock'; clock: string }
  | { type: 'newGameAnswered' }
  | { type: 'review'; review: Review }
  | { type: 'reviewOdds'; moves: number; odds?: Risks }
  | { type: 'problem'; title: string; text: string }
  | { type: 'statistics'; statistics?: Statistics };

/** The messages that a page finds in its own HTML. */
export interface Greeting {
  id: string;
  messages: HostMessage[];
}

export const GREETING_ID = 'greeting';

/** JSON that no text within can break out of its script element. */
export function encodeGreeting(greeting: Greeting): string {
  return JSON.stringify(greeting, (_, value: unknown) =>
    value instanceof Uint8Array ? { bytes: value.join() } : value,
  ).replaceAll('<', '\\u003c');
}

export function decodeGreeting(json: string): Greeting {
  return JSON.parse(json, (_, value: { bytes?: string } | null) =>
    value?.bytes === undefined ? value : Uint8Array.from(value.bytes.split(','), Number),
  ) as Greeting;
}

export const GAME_REQUESTS = [
  'newGame',
  'togglePause',
  'windowLeft',
  'windowEntered',
  'resume',
  'editKeys',
  'hint',
  'toggleOdds',
  'toggleNoGuess',
  'cancelWork',
  'classic',
  'fewerMines',
] as const;
export type GameRequest = (typeof GAME_REQUESTS)[number];

/** The only commands that a page may run. */
export const PAGE_COMMANDS = ['newGame', 'chooseDifficulty', 'exportStatistics', 'clearStatistics'] as const;
export type PageCommand = (typeof PAGE_COMMANDS)[number];

export type PageMessage =
  | { type: 'ready' | 'reopen' }
  | { type: 'command'; command: PageCommand }
  | { type: 'chooseGroup'; group: string }
  | { type: 'review'; gameId: string }
  | { type: 'wantOdds' | 'practise'; moves: number }
  | { type: 'move'; gameId: string; gesture: Gesture; square: number }
  | { type: 'request'; request: GameRequest };
