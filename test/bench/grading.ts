import { replayOf } from '../../src/engine/replay';
import { reviewOf } from '../../src/solver/review';
import { EXPERT, playedGame } from '../support/games';
import { median, ms, report, timed } from './report';

const replays = Array.from({ length: 100 }, (_, seed) => replayOf(playedGame(EXPERT, seed)));
const times = replays.map((replay) => timed(() => reviewOf(replay)));
const worst = Math.max(...times);
report(
  'Grading a won Expert game, median / worst of 100',
  `${ms(median(times))} / ${ms(worst)}`,
  '200 ms',
  worst <= 200,
);
