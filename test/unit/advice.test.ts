import assert from 'node:assert/strict';
import { seededRandom } from '../../src/engine/random';
import { scoreOf } from '../../src/records/score';
import { gamesToTime, techniqueTimesOf } from '../../src/records/technique-times';
import { timeSteps } from '../../src/solver/grades/timing';
import { EXPERT, playedGame } from '../support/games';

describe('advice', () => {
  /** The steps of real boards. Only their times are made up. */
  let games;
  before(() => (games = [1, 2, 3, 4, 5, 6].map((seed) => timeSteps(playedGame(EXPERT, seed)))));

  /** A step takes 0.1 to 0.7 s, and half a second more with two numbers. Now and then the player dreams for ten. */
  function adviceFor(seed, extraMs = {}, count = 18) {
    const random = seededRandom(seed);
    const timed = ({ technique }) => ({
      technique,
      ms:
        100 +
        random(600) +
        (random(100) === 0 ? 10_000 : 0) +
        (!technique || technique.startsWith('all-') ? 0 : 500) +
        (extraMs[technique] ?? 0),
    });
    return techniqueTimesOf(
      Array.from({ length: count }, (_, index) => games[index % games.length].map(timed)),
    ).advice?.technique;
  }

  const ofPlayers = (extraMs, count?) =>
    Array.from({ length: 50 }, (_, seed) => adviceFor(seed, extraMs, count));

  it('is given to no player without a weakness', () =>
    assert.deepEqual(new Set(ofPlayers({})), new Set([undefined])));

  it('names a known weakness', () =>
    assert.deepEqual(new Set(ofPlayers({ reduction: 1500 })), new Set(['reduction'])));

  it('names a rare pattern that is slow, not the commonest technique', () =>
    assert.deepEqual(new Set(ofPlayers({ '1-2': 8000 }, 30)), new Set(['1-2'])));

  it('is not given for under a second a game, or on under five games', () => {
    assert.deepEqual(
      new Set([...ofPlayers({ reduction: 30 }), ...ofPlayers({ reduction: 1500 }, 4)]),
      new Set([undefined]),
    );
  });

  it("rests on one level's games without help", () => {
    const score = scoreOf(playedGame(EXPERT, 1));
    const others = [
      { assists: ['hint'] },
      { origin: 'practice' },
      { origin: 'code' },
      { mines: 98 },
      { noGuess: true },
    ];
    assert.deepEqual(gamesToTime([score, ...others.map((other) => ({ ...score, ...other }))], '16x30x99'), [
      score,
    ]);
  });
});
