import type { ShownHint } from '../protocol/snapshot';

/** A proof starts at step 0, which only says where to look. After its last step it starts over at 1. */
export function stepAfter(hint: ShownHint, step: number, by: 1 | -1): number {
  if (!('finding' in hint)) return 0;
  return by > 0 ? (step % hint.finding.steps.length) + 1 : Math.max(1, step - 1);
}

export function showsAnswer(hint: ShownHint, step: number): boolean {
  return !('finding' in hint) || step > 0;
}
