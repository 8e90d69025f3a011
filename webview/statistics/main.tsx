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
function forgetGoneLevels(): void {
  const { statistics, choices } = store.state;
  const isGone = (level = ''): boolean =>
    level !== '' && !statistics?.groups.some(({ key }) => key === level);
  const filters = choices?.query?.filters;
  if (isGone(filters?.group)) choose({ query: { filters: { ...filters, group: '' }, page: 0 } });
  if (isGone(choices?.group)) choose({ group: '' });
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
  forgetGoneLevels();
  if (choices) return;
  whenScreenReaderIsReady(() => {
    focusSummary();
    onPageFocused(focusSummary);
  });
});
