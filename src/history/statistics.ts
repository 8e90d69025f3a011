import { levelName } from '../engine/levels';
import { bbbvPerSecond, efficiency, figuresOf, type Figure } from '../engine/measures';
import { formatSeconds } from '../engine/words';
import { labelsOf } from '../play/score';
import type { GameRow, Statistics } from '../protocol';
import type { Entry } from './stored';

const BEST_TIMES = 10;
const RECENT_GAMES = 20;
const ENDING_NAMES = { won: 'Won', lost: 'Lost', abandoned: 'Unfinished' };

/** Each level has its own records in each mode. */
function groupOf({ rows, columns, mines, noGuess }: Entry): string {
  return `${rows}x${columns}x${mines}${noGuess ? '-no-guess' : ''}`;
}

export function modeOf(entry: Entry): string {
  return entry.noGuess ? 'No-guess' : 'Classic';
}

function isHonestWin(entry: Entry): boolean {
  return entry.ending === 'won' && labelsOf(entry).length === 0;
}

/** Something to say if the game that just ended beat every earlier time. */
export function celebrationFor(id: string, endedAt: number, entries: Entry[]): string | undefined {
  const entry = entries.findLast((other) => other.id === id);
  if (entry?.endedAt !== endedAt || !isHonestWin(entry)) return undefined;
  const group = groupOf(entry);
  const best = entries
    .filter((other) => other !== entry && isHonestWin(other) && groupOf(other) === group)
    .reduce((least, other) => Math.min(least, other.timeMs), Infinity);
  if (entry.timeMs >= best) return undefined;
  return best === Infinity ? 'New best time!' : `New best time! It beats ${formatSeconds(best)}.`;
}

function rowOf(entry: Entry): GameRow {
  const { id, endedAt, ending } = entry;
  return { id, endedAt, ending: ENDING_NAMES[ending], figures: figuresOf(entry), labels: labelsOf(entry) };
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function figuresFor(games: Entry[], honestWins: Entry[]): Figure[] {
  let [wins, streak, bestStreak] = [0, 0, 0];
  for (const { ending } of games) {
    wins += Number(ending === 'won');
    streak = ending === 'won' ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  const speeds = honestWins.map(bbbvPerSecond).filter((speed) => speed !== undefined);
  const percent = (share: number): string => (Number.isNaN(share) ? '–' : `${Math.round(share * 100)}%`);
  return [
    { name: 'Games', value: String(games.length) },
    { name: 'Wins', value: String(wins) },
    { name: 'Win rate', value: percent(wins / games.length) },
    { name: 'Streak', value: String(streak) },
    { name: 'Best streak', value: String(bestStreak) },
    { name: 'Mean 3BV/s', value: speeds.length > 0 ? mean(speeds).toFixed(2) : '–' },
    { name: 'Mean efficiency', value: percent(mean(honestWins.map(efficiency))) },
  ];
}

/** The page for one level and mode: `chosen` if it has games, else the last one played. */
export function statisticsOf(entries: Entry[], chosen?: string): Statistics | undefined {
  const groups = new Map<string, Entry[]>();
  for (const entry of entries) {
    const key = groupOf(entry);
    const group = groups.get(key);
    if (group) group.push(entry);
    else groups.set(key, [entry]);
  }
  const last = entries.at(-1);
  if (!last) return undefined;
  const group = chosen && groups.has(chosen) ? chosen : groupOf(last);
  const all = groups.get(group) ?? [];
  // Practice is listed among the recent games, and counts for nothing.
  const games = all.filter(({ origin }) => origin !== 'practice');
  const winNumbers = games.map((entry, index) => (isHonestWin(entry) ? index + 1 : 0)).filter(Boolean);
  const honestWins = winNumbers.map((number) => games[number - 1]);

  return {
    group,
    groups: [...groups]
      .sort(
        ([, [a]], [, [b]]) => a.mines - b.mines || a.rows - b.rows || Number(a.noGuess) - Number(b.noGuess),
      )
      .map(([key, [entry]]) => ({ key, name: `${levelName(entry)} · ${modeOf(entry)}` })),
    figures: figuresFor(games, honestWins),
    wins: { gameNumbers: winNumbers, seconds: honestWins.map(({ timeMs }) => timeMs / 1000) },
    bestTimes: honestWins
      .toSorted((a, b) => a.timeMs - b.timeMs)
      .slice(0, BEST_TIMES)
      .map(rowOf),
    recent: all.slice(-RECENT_GAMES).reverse().map(rowOf),
  };
}
