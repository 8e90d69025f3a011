import type { FromLearnPage, Place, ToLearnPage } from '../../src/protocol/learn-page';
import { Host } from '../page/host';
import { Store } from '../page/store';

export const host = new Host<ToLearnPage, FromLearnPage, { learnPlace: Place }>();
/** `focusedId` is the overview's button that had the focus last. */
export const store = new Store<Partial<ToLearnPage> & { focusedId?: string }>({});
