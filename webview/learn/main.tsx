import '../ui/base.css';
import { board, tellNews } from './actions';
import { ExercisePage } from './exercise-page';
import './learn.css';
import { OverviewPage } from './overview-page';
import { host, store } from './state';

store.drawWith(({ view, preferences, focusedId }) =>
  view?.kind === 'exercise'
    ? preferences && <ExercisePage view={view} preferences={preferences} />
    : view && <OverviewPage overview={view} focusedId={focusedId} />,
);
host.send({ type: 'ready', place: host.kept.learnPlace });
host.listen((message) => {
  const { view } = message;
  const previous = store.state.view;
  host.keep({ learnPlace: view.kind === 'exercise' ? view.place : undefined });
  store.update(message);
  if (view.kind === 'overview') return;
  const before = previous?.kind === 'exercise' && previous.id === view.id ? previous : undefined;
  // The key that asked for this board may be pressed once too often.
  if (!before) board.ignoreRepeatedKey();
  tellNews(before, !view.isDone && board.followHint(before?.help, view.help));
});
