import pLimit from 'p-limit';
import type { Score } from '../records/score';
import { gamesToTime, LEAST_GAMES, techniqueTimesOf, type TechniqueTimes } from '../records/technique-times';
import type { TimedStep } from '../solver/grades/timing';
import type { Work } from '../worker/client';
import type { Library } from './library';

/** Times the techniques in the player's recent games of a level. It goes through each game once. */
export class TechniqueTimer {
  private steps = new Map<string, Promise<TimedStep[] | undefined>>();
  /** One game after another, so that a review need not wait behind them all. */
  private readonly inTurn = pLimit(1);

  constructor(
    private readonly library: Library,
    private readonly work: Work,
  ) {}

  async timesOf(scores: Score[], group: string): Promise<TechniqueTimes> {
    const games = gamesToTime(scores, group);
    if (games.length < LEAST_GAMES) return techniqueTimesOf(games.map(() => []));
    const timed = (id: string): Promise<TimedStep[] | undefined> => this.inTurn(() => this.stepsOf(id));
    this.steps = new Map(games.map(({ id }) => [id, this.steps.get(id) ?? timed(id)]));
    return techniqueTimesOf((await Promise.all(this.steps.values())).filter((steps) => steps !== undefined));
  }

  /** A game that is gone or fails is left out. */
  private stepsOf(id: string): Promise<TimedStep[] | undefined> {
    return this.library
      .find(id)
      .then((game) => game && this.work.run('timeSteps', [game]))
      .catch(() => undefined);
  }
}
