import type { PercentOdds } from '../../src/engine/percent';
import type { Progress } from '../../src/engine/progress';
import type { FromReviewPage, Review, ReviewReplies, ToReviewPage } from '../../src/protocol/review-page';
import type { Preferences } from '../../src/settings/settings';
import type { Reason } from '../hints/reason';
import { Host } from '../page/host';
import { Store } from '../page/store';
import type { Moment } from './playhead';

export interface FromHost {
  review: Review;
  preferences: Preferences;
}

/** What only the page knows. */
export interface Own extends Moment {
  isPlaying: boolean;
  speed: number;
  showsOdds: boolean;
  odds?: PercentOdds;
  showsTimes: boolean;
  bestPace?: Progress[];
  showsMoreMeasures: boolean;
  reason?: Reason;
}

/** The host reads `gameId` when the editor restores the tab. */
export const host = new Host<
  ToReviewPage,
  FromReviewPage,
  { gameId: string; moves: number },
  ReviewReplies
>();
export const store = new Store<Partial<FromHost> & Own>({
  moves: 0,
  timeMs: 0,
  isPlaying: false,
  speed: 1,
  showsOdds: false,
  showsTimes: false,
  showsMoreMeasures: false,
});
