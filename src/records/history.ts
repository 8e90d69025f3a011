// The list of all games, filtered and sorted.
import { bbbvPerSecond, efficiency } from '../engine/measures';
import { groupOf, type Score } from './score';

type Test = (score: Score) => boolean;
const all: Test = () => true;

/** The first choice of each is its default. */
export const FILTERS = {
  result: {
    finished: ({ result }) => result !== 'unfinished',
    won: ({ result }) => result === 'won',
    lost: ({ result }) => result === 'lost',
    unfinished: ({ result }) => result === 'unfinished',
    all,
  },
  mode: {
    all,
    classic: ({ noGuess, guesses }) => !noGuess && !guesses,
    noGuess: ({ noGuess, daily }) => noGuess && !daily,
    daily: ({ daily }) => daily !== undefined,
    fair: ({ guesses }) => guesses === 'fair',
    strict: ({ guesses }) => guesses === 'strict',
  },
  flags: { all, flags: ({ usedFlags }) => usedFlags, noFlag: ({ usedFlags }) => !usedFlags },
  source: {
    all,
    played: ({ origin }) => origin !== 'imported',
    imported: ({ origin }) => origin === 'imported',
  },
} satisfies Record<string, Record<string, Test>>;

/** The smaller value comes first. */
export const ORDERS = {
  newest: ({ playedAt }) => -playedAt,
  oldest: ({ playedAt }) => playedAt,
  time: ({ result, timeMs }) => (result === 'won' ? timeMs : Number.MAX_SAFE_INTEGER),
  bbbv: ({ bbbv }) => -bbbv,
  speed: (score) => -(bbbvPerSecond(score) ?? 0),
  efficiency: (score) => -efficiency(score),
} satisfies Record<string, (score: Score) => number>;

export const PAGE_SIZE = 25;

/** What is absent, empty or unknown takes its default. `from` and `to` are local days, and both count. */
export type HistoryQuery = Partial<
  Record<keyof typeof FILTERS | 'group' | 'from' | 'to' | 'order', string>
> & { page?: number };

export interface HistoryPage {
  games: Score[];
  /** From 0. */
  page: number;
  count: number;
}

function chosen<T>(choices: Record<string, T>, name = ''): T {
  return Object.hasOwn(choices, name) ? choices[name] : Object.values(choices)[0];
}

export function historyOf(scores: Score[], query: HistoryQuery): HistoryPage {
  const { group, from = '', to = '' } = query;
  const tests = Object.entries(FILTERS).map(([name, choices]) =>
    chosen<Test>(choices, query[name as keyof typeof FILTERS]),
  );
  if (group) tests.push((score) => groupOf(score) === group);
  // A date with a time is read as local.
  const [first, last] = [Date.parse(`${from}T00:00`), Date.parse(`${to}T23:59:59.999`)];
  if (from) tests.push(({ playedAt }) => playedAt >= first);
  if (to) tests.push(({ playedAt }) => playedAt <= last);
  const keyOf = chosen(ORDERS, query.order);
  const found = scores
    .filter((score) => tests.every((test) => test(score)))
    .map((score) => ({ score, key: keyOf(score) }))
    .sort((a, b) => a.key - b.key);
  const page = Math.max(0, Math.min(query.page ?? 0, Math.ceil(found.length / PAGE_SIZE) - 1));
  return {
    games: found.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map(({ score }) => score),
    page,
    count: found.length,
  };
}
