import assert from 'node:assert/strict';
import { setTimeout as yieldFor } from 'node:timers/promises';

/** Tries until `attempt` no longer throws, and then returns its value. */
export async function eventually(attempt, timeout = 30_000) {
  const deadline = Date.now() + timeout;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await yieldFor(5);
    }
  }
}

export const becomes = (read, expected) => eventually(async () => assert.deepEqual(await read(), expected));

export const comesToMatch = (read, pattern) => eventually(async () => assert.match(await read(), pattern));
