import assert from 'node:assert/strict';
import { LongRuns } from '../../src/play/long-runs';
import { describeEndedTask } from '../../src/text/game';
import { TestTime } from '../support/boards';

function lineAfter(ms, name, exitCode) {
  const [time, run] = [new TestTime(), {}];
  const runs = new LongRuns(time);
  if (ms !== undefined) runs.start(run);
  time.pass(ms ?? 0);
  const task = runs.end(run, name, exitCode);
  return task && describeEndedTask(task);
}

describe('the end of a task', () => {
  it('is told after more than ten seconds, with how it went', () => {
    assert.equal(lineAfter(10_000, 'npm test', 1), undefined);
    assert.deepEqual(
      [1, 0, undefined].map((exitCode) => lineAfter(10_001, 'npm test', exitCode)),
      ['npm test failed', 'npm test succeeded', 'npm test ended'],
    );
  });

  it('is told if it began before the extension did', () => {
    assert.equal(lineAfter(undefined, 'make', 0), 'make succeeded');
  });

  it('has a name of one short line', () => {
    assert.equal(
      lineAfter(20_000, `make \\\n\x1b ${'a'.repeat(99)}`, 0),
      `make \\ ${'a'.repeat(24)}… succeeded`,
    );
  });
});
