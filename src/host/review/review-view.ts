import type * as vscode from 'vscode';
import type { GradedGame } from '../../presenters/graded-game';
import { ReviewPresenter } from '../../presenters/review';
import type { ToReviewPage } from '../../protocol/review-page';
import type { PracticeTab } from '../game/practice-tab';
import { Page } from '../pages/page';
import { addTabView } from '../pages/tab-view';
import type { Services } from '../services';

/** Shows a graded game in a tab: the review's own, or a replay file's. */
export function showReview(
  panel: vscode.WebviewPanel,
  services: Services,
  practiceTab: PracticeTab,
  graded: GradedGame,
): void {
  const page = new Page(panel, services, 'review');
  page.connect(new ReviewPresenter(page, services, graded, (game) => practiceTab.start(game)));
  const toggleOdds = (): void => page.post({ type: 'toggleOdds' } satisfies ToReviewPage);
  page.own(
    ...addTabView(services.activeView, panel, page.focused, { kind: 'review', ...graded, toggleOdds }),
  );
}
