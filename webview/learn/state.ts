import type { FromLearnPage, Place, ToLearnPage } from '../../src/protocol/learn-page';
import { Host } from '../page/host';
import { Store } from '../page/store';

/** What only the page knows. */
export interface Own {
  /** The overview's button that had the focus last. */
  focusedId?: string;
  /** The miss that a summary shows, and the step of its proof. */
  miss: { index: number; step: number };
}

export const FIRST_MISS = { index: 0, step: 1 };
export const host = new Host<ToLearnPage, FromLearnPage, { learnPlace: Place }>();
export const store = new Store<Partial<ToLearnPage> & Own>({ miss: FIRST_MISS });
