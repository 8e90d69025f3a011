// The messages between the host and its pages. A page imports nothing else from src/.
import type { MoveKind, Status } from './engine/game';
import type { Grid, Size } from './engine/grid';
import type { Figure } from './engine/measures';

export { EXPLODED, FLAG, HIDDEN, MINE, QUESTION, WRONG_FLAG } from './engine/square';
export type { Figure, Grid, Size, Status };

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
}

/** What the player may see of a game. */
export interface Snapshot {
  id: string;
  size: Size;
  level: string;
  noGuess: boolean;
  status: Status;
  squares: Uint8Array;
  minesLeft: number;
  clock: string;
  /** Coming back ends a pause for being away, but not one that the player asked for. */
  pause?: 'player' | 'away';
  outcome?: Outcome;
  result?: Result;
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

export type HostMessage =
  | { type: 'preferences'; preferences: Preferences }
  | { type: 'game'; game: Snapshot }
  | { type: 'clock'; clock: string }
  | { type: 'newGameAnswered' }
  | { type: 'statistics'; statistics?: Statistics };

export const GAME_REQUESTS = ['newGame', 'togglePause', 'resume', 'editKeys'] as const;
export type GameRequest = (typeof GAME_REQUESTS)[number];

/** The only commands that a page may run. */
export const PAGE_COMMANDS = ['newGame', 'chooseDifficulty', 'exportStatistics', 'clearStatistics'] as const;
export type PageCommand = (typeof PAGE_COMMANDS)[number];

export type PageMessage =
  | { type: 'ready' }
  | { type: 'command'; command: PageCommand }
  | { type: 'chooseGroup'; group: string }
  | { type: 'review'; gameId: string }
  | { type: 'move'; gameId: string; gesture: Gesture; square: number }
  | { type: 'request'; request: GameRequest };
