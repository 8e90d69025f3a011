import * as v from 'valibot';
import { TECHNIQUES } from '../engine/techniques';
import type { HistoryPage, HistoryQuery } from '../records/history';
import type { Statistics } from '../records/statistics';
import type { TechniqueTimes } from '../records/technique-times';

export type ToStatisticsPage =
  /** Without statistics, there are no games yet. */
  | { type: 'statistics'; statistics?: Statistics; history: HistoryPage; query: HistoryQuery }
  | { type: 'techniqueTimes'; times: TechniqueTimes };

const command = v.picklist([
  'newGame',
  'importReplays',
  'restore',
  'backUp',
  'exportStatistics',
  'clearStatistics',
]);
export type StatisticsCommand = v.InferOutput<typeof command>;

export const fromStatisticsPage = v.variant('type', [
  v.object({ type: v.literal('ready') }),
  v.object({ type: v.literal('chooseGroup'), group: v.string() }),
  v.object({
    type: v.literal('query'),
    filters: v.record(v.string(), v.string()),
    page: v.pipe(v.number(), v.integer()),
  }),
  v.object({ type: v.literal('command'), command }),
  v.object({ type: v.literal('drill'), technique: v.picklist(TECHNIQUES) }),
  v.object({
    type: v.literal('openGame'),
    command: v.picklist(['reviewGame', 'unfinishedGames']),
    gameId: v.string(),
  }),
]);
export type FromStatisticsPage = v.InferOutput<typeof fromStatisticsPage>;
