import type { Place, ToLearnPage } from '../../src/protocol/learn-page';
import '../shared/base.css';
import { listenToHost, recall, remember } from '../shared/host';
import { liveRegion } from '../shared/speech';
import { send } from './channel';
import { ExercisePage } from './exercise-page';
import './learn.css';
import { OverviewPage } from './overview-page';

const overview = new OverviewPage();
const exercise = new ExercisePage();
document.body.append(overview.element, exercise.element, liveRegion);

send({ type: 'ready', place: recall().learnPlace as Place | undefined });
listenToHost(({ view, preferences }: ToLearnPage) => {
  const isOverview = view.kind === 'overview';
  remember({ learnPlace: isOverview ? undefined : view.place });
  overview.show(isOverview ? view : undefined);
  exercise.show(isOverview ? undefined : view, preferences);
});
