import type { StatisticsPage } from '../../src/app/pages/statistics';
import type { Choices, ShownRecords, ToStatisticsPage } from '../../src/protocol/statistics-page';
import type { HistoryPage } from '../../src/records/history';
import { onPageFocused } from '../board/window-focus';
import { Controller } from '../page/controller';
import type { Host } from '../page/host';
import { whenScreenReaderIsReady } from '../page/speech';

interface State {
  /** Undefined while there are no games. */
  records?: ShownRecords;
  history?: HistoryPage;
  /** Undefined until the host has answered. */
  choices?: Choices;
  /** The day that the calendar is at. */
  day?: string;
}

type Methods = StatisticsPage['methods'];
/** The host reads `choices` when the editor restores the tab. `reviewedId` is the game that the player has left for. */
type Kept = Pick<State, 'choices'> & { reviewedId?: string };
export interface Props {
  page: StatisticsController;
}

export class StatisticsController extends Controller<State, ToStatisticsPage, Methods, Kept> {
  constructor(host: Host<Methods, Kept>) {
    super(host, {});
    host.send('ready');
  }

  choose(change: Choices): void {
    this.update({ choices: { ...this.state.choices, ...change } });
    this.host.keep({ choices: this.state.choices });
    this.host.send('choose', change);
  }

  review(reviewedId: string): void {
    this.host.keep({ reviewedId });
    this.host.send('review', reviewedId);
  }

  protected receive(message: ToStatisticsPage): void {
    const { choices } = this.state;
    if (message.type === 'history') this.update(message);
    // The choices that come with the statistics may have crossed newer ones on their way.
    else this.update({ records: message.records, choices: choices ?? message.choices });
    if (message.type === 'history' && this.host.kept.reviewedId) this.takeFocus();
    if (choices) return;
    whenScreenReaderIsReady(() => {
      this.takeFocus();
      onPageFocused(() => this.takeFocus());
    });
  }

  /** A screen reader passes over a page with the focus on nothing in it. Back from a review, it goes to that game's row. */
  private takeFocus(): void {
    if (!document.hasFocus() || !document.activeElement?.matches('body, main')) return;
    const row = document.getElementById(this.host.kept.reviewedId ?? '');
    (row ?? document.querySelector('main'))?.focus({ preventScroll: !row });
    if (row) this.host.keep({ reviewedId: undefined });
  }
}
