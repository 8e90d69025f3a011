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

export type HostMessage =
  | { type: 'preferences'; preferences: Preferences }
  | { type: 'game'; game: Snapshot }
  | { type: 'clock'; clock: string }
  | { type: 'newGameAnswered' };

export const GAME_REQUESTS = ['newGame', 'chooseDifficulty', 'togglePause', 'resume', 'editKeys'] as const;
export type GameRequest = (typeof GAME_REQUESTS)[number];

export type PageMessage =
  | { type: 'ready' }
  | { type: 'move'; gameId: string; gesture: Gesture; square: number }
  | { type: 'request'; request: GameRequest };
