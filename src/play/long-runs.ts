import type { Time } from '../base/time';
import type { EndedTask } from '../protocol/game-page';

const LONG_MS = 10_000;
const MOST_NAME_LENGTH = 32;

function shorten(name: string): string {
  const characters = Array.from(name.replace(/[\s\p{C}]+/gu, ' ').trim());
  return characters.length > MOST_NAME_LENGTH
    ? `${characters.slice(0, MOST_NAME_LENGTH - 1).join('')}…`
    : characters.join('');
}

/** Picks out the tasks and terminal commands that ran for long enough to be waited for. */
export class LongRuns {
  private readonly startedAt = new WeakMap<object, number>();

  constructor(private readonly time: Time) {}

  start(run: object): void {
    this.startedAt.set(run, this.time.now());
  }

  /** A run whose start was not seen began before the extension did. It is most likely why the player is playing. */
  end(run: object, name: string, exitCode: number | undefined): EndedTask | undefined {
    if (this.time.now() - (this.startedAt.get(run) ?? -Infinity) <= LONG_MS) return undefined;
    const outcome = exitCode === undefined ? 'ended' : exitCode === 0 ? 'succeeded' : 'failed';
    return { name: shorten(name), outcome };
  }
}
