import '../ui/base.css';
import { onPageFocused } from '../board/window-focus';
import { whenScreenReaderIsReady } from '../page/speech';
import { host, store } from './state';
import { StatisticsPage } from './statistics-page';
import './statistics.css';

/** A screen reader passes over what a page says while the focus is on nothing in it. */
function focusSummary(): void {
  if (document.hasFocus() && document.activeElement === document.body)
    document.querySelector('main')?.focus({ preventScroll: true });
}

store.drawWith((state) => state.choices && <StatisticsPage {...state} />);
host.send({ type: 'ready' });
host.listen((message) => {
  const isFirst = !store.state.choices;
  // A message leaves out what is undefined, so these have to be cleared for it.
  store.update(
    message.type === 'statistics' ? { statistics: undefined, times: undefined, ...message } : message,
  );
  if (message.type !== 'statistics') return;
  host.keep({ choices: message.choices });
  if (!isFirst) return;
  whenScreenReaderIsReady(() => {
    focusSummary();
    onPageFocused(focusSummary);
  });
});
