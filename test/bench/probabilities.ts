import { mineProbabilities } from '../../src/solver';
import { hasShared, POSITION_SETS, readPositions } from '../support/shared';
import { median, ms, report, timed } from './report';

const TARGETS_MS = [0.08, 2, 1.5, 4, 80];

if (!hasShared) console.log('Skipped: ../shared/positions is absent.');
for (const [index, set] of hasShared ? POSITION_SETS.entries() : []) {
  const positions = readPositions(set);
  const rounds = Array.from({ length: 15 }, () =>
    positions.map((position) => timed(() => mineProbabilities(position))),
  );
  const time = median(positions.map((_, position) => median(rounds.map((round) => round[position]))));
  report(`Probabilities, ${set}`, ms(time), ms(TARGETS_MS[index]), time <= TARGETS_MS[index]);
}
