// The names in imported games. Players change theirs often, mostly by adding their number on a ranking site.
import type { Score } from './score';

/** Such as `376`, and the `G270` of `Ada G270` or `AdaG270`, but only the digits of `ada270`. */
const NUMBER = /(?:(?<![a-zA-Z])[a-zA-Z]|(?<=\p{Ll})[A-Z])?\d+/gu;
const REMARK = /\(.*?\)|\[.*?\]/g;

/** The same for all spellings of a name. */
function keyOf(name: string): string {
  const plain = name.normalize('NFKD').replace(/\p{M}/gu, '');
  const words = plain
    .replace(REMARK, ' ')
    .replace(NUMBER, ' ')
    .toLowerCase()
    .match(/\p{L}+/gu);
  return words?.join('') ?? plain;
}

/** Someone whose games wait to be claimed. */
export interface Player {
  /** The commonest first. Games without a name have the one spelling ''. */
  spellings: string[];
  games: number;
  /** Most likely it is the player: another spelling is claimed, or none is and this one has the most games. */
  isLikely: boolean;
}

export function claimedNames(scores: Score[]): Set<string> {
  return new Set(scores.flatMap(({ player, unclaimedNames }) => (player && !unclaimedNames ? player : [])));
}

/** The one with the most games first. */
export function unclaimedPlayers(scores: Score[]): Player[] {
  const counts = new Map<string, number>();
  for (const name of scores.flatMap(({ unclaimedNames = [] }) => unclaimedNames))
    counts.set(name, (counts.get(name) ?? 0) + 1);
  const claimed = new Set([...claimedNames(scores)].map(keyOf));
  const players = new Map<string, Player>();
  for (const [name, games] of [...counts].sort(([, a], [, b]) => b - a)) {
    const key = keyOf(name);
    const player = players.get(key) ?? { spellings: [], games: 0, isLikely: claimed.has(key) };
    players.set(key, { ...player, spellings: [...player.spellings, name], games: player.games + games });
  }
  return [...players.values()]
    .sort((a, b) => b.games - a.games)
    .map((player, index) => (index === 0 && claimed.size === 0 ? { ...player, isLikely: true } : player));
}
