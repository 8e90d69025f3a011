import * as v from 'valibot';
import type { Statistics } from '../records/statistics';

/** Without statistics, there are no games yet. */
export interface ToStatisticsPage {
  type: 'statistics';
  statistics?: Statistics;
}

export const fromStatisticsPage = v.variant('type', [
  v.object({ type: v.literal('ready') }),
  v.object({ type: v.literal('chooseGroup'), group: v.string() }),
  v.object({
    type: v.literal('command'),
    command: v.picklist(['newGame', 'exportStatistics', 'clearStatistics']),
  }),
  v.object({
    type: v.literal('openGame'),
    command: v.picklist(['reviewGame', 'unfinishedGames']),
    gameId: v.string(),
  }),
]);
export type FromStatisticsPage = v.InferOutput<typeof fromStatisticsPage>;
