import type { Choices, FromStatisticsPage, ToStatisticsPage } from '../../src/protocol/statistics-page';
import type { HistoryPage } from '../../src/records/history';
import type { Statistics } from '../../src/records/statistics';
import type { TechniqueTimes } from '../../src/records/technique-times';
import { Host } from '../page/host';
import { Store } from '../page/store';

export interface State {
  /** Undefined while there are no games. */
  statistics?: Statistics;
  history?: HistoryPage;
  times?: TechniqueTimes;
  /** Undefined until the host has answered. */
  choices?: Choices;
}

/** The host reads `choices` when the editor restores the tab. */
export const host = new Host<ToStatisticsPage, FromStatisticsPage, { choices: Choices }>();
export const store = new Store<State>({});

export function choose(change: Choices): void {
  store.update({ choices: { ...store.state.choices, ...change } });
  host.keep({ choices: store.state.choices });
  host.send({ type: 'choose', choices: change });
}
