import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Other people's files, which the project holds no copy of. Tests that need them skip without them. */
export const SHARED = '../shared';
export const hasShared = existsSync(join(SHARED, 'positions'));

export const POSITION_SETS = ['expert-played', 'dense-50x50', 'large-100x100', 'scattered', 'lattice'];

export function readPositions(set) {
  return readFileSync(join(SHARED, 'positions', `${set}.jsonl`), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .map((position) => ({
      ...position,
      cells: Int8Array.from(position.cells, (sign) => (sign === '.' ? -1 : Number(sign))),
    }));
}
