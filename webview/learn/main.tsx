import '../ui/base.css';
import { summarizeRound } from '../../src/text/learn';
import { announce } from '../page/speech';
import { board, heartbeat, tellNews } from './actions';
import { ExercisePage } from './exercise-page';
import './learn.css';
import { OverviewPage } from './overview-page';
import { FIRST_MISS, host, store } from './state';
import { SummaryPage } from './summary-page';

store.drawWith(({ view, preferences, ...own }) => {
  if (!view || !preferences) return undefined;
  if (view.kind === 'overview') return <OverviewPage overview={view} {...own} />;
  if (view.kind === 'summary') return <SummaryPage summary={view} preferences={preferences} {...own} />;
  return <ExercisePage view={view} preferences={preferences} />;
});
host.send({ type: 'ready', place: host.kept.learnPlace });
host.listen((message) => {
  const { view } = message;
  const previous = store.state.view;
  host.keep({ learnPlace: view.kind === 'exercise' ? view.place : undefined });
  store.update({ ...message, ...(view.kind !== 'summary' && { miss: FIRST_MISS }) });
  if (!previous) heartbeat.awaitPaint();
  heartbeat.setClockRuns(view.kind === 'exercise' && view.sprint?.clockRuns === true);
  if (view.kind === 'summary' && previous?.kind !== 'summary') announce(summarizeRound(view).note);
  if (view.kind !== 'exercise') return;
  const before = previous?.kind === 'exercise' && previous.id === view.id ? previous : undefined;
  // The key or the click that brought this board may come once too often.
  if (!before) {
    board.ignoreRepeatedKey();
    board.ignoreDoubleClick();
  }
  tellNews(before, !view.isDone && board.followHint(before?.help, view.help));
});
