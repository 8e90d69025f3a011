import { gradeGame } from '../../src/solver/grades/review';
import { EXPERT, playedGame } from '../support/games';
import { median, ms, report, timed } from './report';

const games = Array.from({ length: 100 }, (_, seed) => playedGame(EXPERT, seed));
const times = games.map((game) => timed(() => gradeGame(game)));
const worst = Math.max(...times);
report(
  'Grading a won Expert game, median / worst of 100',
  `${ms(median(times))} / ${ms(worst)}`,
  '200 ms',
  worst <= 200,
);
