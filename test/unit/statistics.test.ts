import assert from 'node:assert/strict';
import { toCsv } from '../../src/records/csv';
import { statisticsOf } from '../../src/records/statistics';
import { totalFigures } from '../../src/text/statistics';

const BEGINNER = {
  rows: 8,
  columns: 8,
  mines: 10,
  noGuess: false,
  origin: 'dealt',
  assists: [],
  wonByFirstClick: false,
  bbbv: 20,
  solvedBbbv: 20,
  clicks: 25,
};
const games = (...changes) =>
  changes.map((change, index) => ({
    ...BEGINNER,
    id: `${index}`,
    playedAt: index,
    result: 'won',
    timeMs: 10_000,
    ...change,
  }));
const figures = (statistics) =>
  Object.fromEntries(totalFigures(statistics.totals).map(({ name, value }) => [name, value]));

describe('statistics', () => {
  it('count games, wins and streaks, which an unfinished game does not touch', () => {
    assert.deepEqual(figures(statisticsOf(games({}, { result: 'unfinished' }, {}, { result: 'lost' }, {}))), {
      Games: '4',
      Wins: '3',
      'Win rate': '75%',
      Streak: '1',
      'Best streak': '2',
      Unfinished: '1',
      'Mean 3BV/s': '2.00',
      'Mean efficiency': '80%',
    });
  });

  it('keep levels and modes apart, and open on the last one played', () => {
    const entries = games({}, { rows: 12 }, { noGuess: true });
    const keys = statisticsOf(entries).groups.map(({ key }) => key);
    assert.deepEqual(keys, ['8x8x10', '8x8x10-no-guess', '12x8x10']);
    assert.equal(statisticsOf(entries).recent[0].id, '2');
    assert.equal(statisticsOf(entries, '8x8x10').recent[0].id, '0');
  });

  it('list the ten best times', () => {
    const { bestTimes } = statisticsOf(
      games(...Array.from({ length: 12 }, (_, index) => ({ timeMs: 20_015 - index * 1000 }))),
    );
    assert.deepEqual([bestTimes.length, bestTimes[0].timeMs], [10, 9015]);
  });

  for (const flaw of [
    { result: 'lost' },
    { assists: ['odds'] },
    { origin: 'file' },
    { origin: 'practice' },
    { wonByFirstClick: true },
  ]) {
    it(`set no best time for ${JSON.stringify(flaw)}`, () => {
      const entries = games({}, { timeMs: 500, ...flaw });
      assert.deepEqual(
        statisticsOf(entries).bestTimes.map(({ id }) => id),
        ['0'],
      );
    });
  }

  it('are left as they were by practice', () => {
    assert.deepEqual(
      figures(statisticsOf(games({ result: 'lost' }, { origin: 'practice' }))),
      figures(statisticsOf(games({ result: 'lost' }))),
    );
  });

  it('export as CSV', () => {
    assert.deepEqual(toCsv(games({ assists: ['hint'], origin: 'code' })).split('\r\n'), [
      'ended_at,level,mode,rows,columns,mines,result,seconds,bbbv,solved_bbbv,bbbv_per_second,clicks,efficiency,labels,logic,guesses,daily',
      '1970-01-01T00:00:00.000Z,Beginner,Classic,8,8,10,won,10.000,20,20,2.000,25,0.800,Known board + Assisted,any,luck,',
      '',
    ]);
  });
});
