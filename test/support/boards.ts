import { Board } from '../../src/engine/board';
import { layoutOf } from '../../src/engine/layout';
import { LiveGame } from '../../src/play/live-game';
import { recordFrom } from '../../src/play/record';
import { jobs } from '../../src/worker/jobs';

/** `*` is a mine. */
export function layout(rows) {
  const mineAt = Uint8Array.from(rows.join(''), (character) => Number(character === '*'));
  return layoutOf({ rows: rows.length, columns: rows[0].length }, mineAt);
}

const move = (kind) => (row, column) => ({ kind, row, column });
export const [open, flag, cycle, chord] = ['open', 'flag', 'cycle', 'chord'].map(move);

/** A game with one move each second. Rows and columns count from 0. */
export function game(rows, ...moves) {
  const board = layout(rows);
  return {
    size: { rows: board.rows, columns: board.columns, mines: board.mines },
    layout: board,
    flagsStopCascade: false,
    moves: moves.map(({ kind, row, column }, index) => ({
      kind,
      square: row * board.columns + column,
      timeMs: index * 1000,
    })),
  };
}

export const play = (rows, ...moves) => Board.after(game(rows, ...moves));

/** `.` is hidden, `F` a flag, `*` a mine, `!` the fatal mine and `x` a wrong flag. */
export function picture({ squares, size }) {
  const text = Array.from(squares, (state: number) => '012345678.F?*!x'[state]).join('');
  return text.match(new RegExp(`.{${size.columns}}`, 'g'));
}

/** Time that passes only when a test says so. */
export class TestTime {
  timers = new Set<{ at: number; call: () => void }>();
  elapsed = 0;
  now = () => this.elapsed;
  date = () => 1_800_000_000_000 + this.elapsed;

  after(ms, call) {
    const timer = { at: this.elapsed + ms, call };
    this.timers.add(timer);
    return () => this.timers.delete(timer);
  }

  pass(ms) {
    const end = this.elapsed + ms;
    for (;;) {
      const [next] = [...this.timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
      if (!next) break;
      this.timers.delete(next);
      this.elapsed = Math.max(this.elapsed, next.at);
      next.call();
    }
    this.elapsed = end;
  }

  /** No timer fires while the machine sleeps. */
  sleep(ms) {
    this.elapsed += ms;
  }
}

/** The worker's jobs run on this thread. */
export function surroundings(time = new TestTime()) {
  let seed = 0;
  return {
    time,
    seed: () => ++seed,
    work: { run: async (name, args) => jobs[name](...structuredClone(args)) },
  };
}

/** The record of a game as if its board had been dealt. */
export const record = (rows, ...moves) => recordFrom(game(rows, ...moves), 'dealt');

/** A game on the given board, with the player at it. */
export function liveGame(rows, around = surroundings()) {
  const live = new LiveGame(record(rows), around);
  live.attend(live, true);
  return live;
}
