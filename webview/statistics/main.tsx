import '../ui/base.css';
import { onPageFocused } from '../board/window-focus';
import { whenScreenReaderIsReady } from '../page/speech';
import { choose, host, store } from './state';
import { StatisticsPage } from './statistics-page';
import './statistics.css';

/** A screen reader passes over what a page says while the focus is on nothing in it. */
function focusSummary(): void {
  if (document.hasFocus() && document.activeElement === document.body)
    document.querySelector('main')?.focus({ preventScroll: true });
}

/** A filter for a level that has no games any more would hide all others, and could not be seen in its list. */
function forgetGoneLevel(): void {
  const { statistics, choices } = store.state;
  const filters = choices?.query?.filters;
  if (filters?.group && !statistics?.groups.some(({ key }) => key === filters.group))
    choose({ query: { filters: { ...filters, group: '' }, page: 0 } });
}

store.drawWith((state) => state.choices && <StatisticsPage {...state} />);
host.send({ type: 'ready' });
host.listen((message) => {
  if (message.type !== 'statistics') {
    store.update(message);
    return;
  }
  const { statistics, times } = message;
  const { choices } = store.state;
  store.update({ statistics, times, choices: choices ?? message.choices });
  forgetGoneLevel();
  if (choices) return;
  whenScreenReaderIsReady(() => {
    focusSummary();
    onPageFocused(focusSummary);
  });
});
