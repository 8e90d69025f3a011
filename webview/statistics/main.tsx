import '../ui/base.css';
import { describeFigures, speechText } from '../../src/text/speech';
import { groupName, statisticsText, totalFigures } from '../../src/text/statistics';
import { paragraphOf } from '../../src/text/units';
import { announce, whenScreenReaderIsReady } from '../page/speech';
import { host, store } from './state';
import { StatisticsPage } from './statistics-page';
import './statistics.css';

/** The page opens with the focus on nothing, so a screen reader would have nothing to say. */
function announceSummary(): void {
  if (!document.hasFocus() || document.activeElement !== document.body) return;
  const { statistics } = store.state;
  const group = statistics?.groups.find(({ key }) => key === statistics.group);
  const title = speechText.items([
    statisticsText.title(),
    group ? groupName(group.size, group.mode) : statisticsText.emptyTitle(),
  ]);
  announce(paragraphOf(title, statistics && describeFigures(totalFigures(statistics.totals))));
}

store.drawWith((state) => state.choices && <StatisticsPage {...state} />);
host.send({ type: 'ready' });
host.listen((message) => {
  const isFirst = !store.state.choices;
  // A message leaves out what is undefined, so `statistics` has to be cleared for it.
  store.update(message.type === 'statistics' ? { statistics: undefined, ...message } : message);
  if (message.type !== 'statistics') return;
  host.keep({ choices: message.choices });
  if (!isFirst) return;
  whenScreenReaderIsReady(() => {
    announceSummary();
    window.addEventListener('focus', announceSummary);
  });
});
