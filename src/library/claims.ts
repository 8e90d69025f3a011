// What becomes of imported games once the player has said whose they are.
import type { Score } from '../records/score';
import { forEachGame } from './intake';
import type { WindowGames } from './window';

type Services = Pick<WindowGames, 'storage' | 'library'>;

/** Nothing is left of the games, not even in the drills. */
export async function disown({ storage, library }: Services, games: Score[]): Promise<void> {
  await library.remove(games);
  await storage.training.forget(new Set(games.map(({ id }) => id)));
}

/** Of the `unclaimed` games, those under one of `names` count from now on. The others are removed, and returned. */
export async function claim(
  services: Services,
  unclaimed: Score[],
  names: string[],
  onGame: (share: number) => void,
): Promise<Score[]> {
  const { storage, library } = services;
  const nameOf = ({ unclaimedNames }: Score): string | undefined =>
    unclaimedNames?.find((name) => names.includes(name));
  let done = 0;
  await library.changing(() =>
    forEachGame(unclaimed, async (score) => {
      const player = nameOf(score);
      const record = player === undefined ? undefined : (await storage.readGame(score.id)).latest?.record;
      if (record?.imported)
        await storage.intake.takeIn({
          ...record,
          imported: { ...record.imported, player, unclaimedNames: undefined },
        });
      onGame(++done / unclaimed.length);
    }),
  );
  // Another window may have had the same question answered meanwhile.
  const asked = new Set(unclaimed.map(({ id }) => id));
  const others = (await library.all()).filter(
    (score) => score.unclaimedNames && asked.has(score.id) && nameOf(score) === undefined,
  );
  if (others.length > 0) await disown(services, others);
  return others;
}
