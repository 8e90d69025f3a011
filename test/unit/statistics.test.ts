import assert from 'node:assert/strict';
import { toCsv } from '../../src/history/csv';
import { celebrationFor, statisticsOf } from '../../src/history/statistics';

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
    endedAt: index,
    ending: 'won',
    timeMs: 10_000,
    ...change,
  }));
const figures = (statistics) =>
  Object.fromEntries(statistics.figures.map(({ name, value }) => [name, value]));
const celebration = (entries) => celebrationFor(entries.at(-1).id, entries.at(-1).endedAt, entries);

describe('statistics', () => {
  it('count games, wins and streaks, with an abandoned game as not won', () => {
    assert.deepEqual(figures(statisticsOf(games({}, {}, { ending: 'abandoned' }, { ending: 'lost' }, {}))), {
      Games: '5',
      Wins: '3',
      'Win rate': '60%',
      Streak: '1',
      'Best streak': '2',
      'Mean 3BV/s': '2.00',
      'Mean efficiency': '80%',
    });
  });

  it('keep levels and modes apart, and open on the last one played', () => {
    const entries = games({}, { rows: 12 }, { noGuess: true });
    const names = statisticsOf(entries).groups.map(({ name }) => name);
    assert.deepEqual(names, ['Beginner · Classic', 'Beginner · No-guess', '12×8, 10 mines · Classic']);
    assert.equal(statisticsOf(entries).recent[0].id, '2');
    assert.equal(statisticsOf(entries, '8x8x10').recent[0].id, '0');
  });

  it('list the ten best times', () => {
    const { bestTimes } = statisticsOf(
      games(...Array.from({ length: 12 }, (_, index) => ({ timeMs: 20_015 - index * 1000 }))),
    );
    assert.deepEqual([bestTimes.length, bestTimes[0].figures[0].value], [10, '9.01 s']);
  });

  for (const flaw of [
    { ending: 'lost' },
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
      assert.equal(celebration(entries), undefined);
    });
  }

  it('are left as they were by practice', () => {
    assert.deepEqual(
      figures(statisticsOf(games({ ending: 'lost' }, { origin: 'practice' }))),
      figures(statisticsOf(games({ ending: 'lost' }))),
    );
  });

  it('celebrate a time that beats the best, not one that equals it', () => {
    assert.equal(celebration(games({}, { timeMs: 9000 })), 'New best time! It beats 10.00 s.');
    assert.equal(celebration(games({}, {})), undefined);
  });

  it('export as CSV', () => {
    assert.deepEqual(toCsv(games({ assists: ['hint'], origin: 'code' })).split('\r\n'), [
      'ended_at,level,mode,rows,columns,mines,result,seconds,bbbv,solved_bbbv,bbbv_per_second,clicks,efficiency,labels',
      '1970-01-01T00:00:00.000Z,Beginner,Classic,8,8,10,won,10.000,20,20,2.000,25,0.800,Known board + Assisted',
      '',
    ]);
  });
});
