import type { ToReviewPage } from '../../src/protocol/review-page';
import '../shared/base.css';
import { listenToHost } from '../shared/host';
import { send } from './channel';
import { ReviewPage } from './review-page';
import './review.css';

let page: ReviewPage | undefined;

send({ type: 'ready' });
listenToHost((message: ToReviewPage) => {
  if (message.type === 'review') page ??= new ReviewPage(message.review, message.preferences);
  else page?.toggleOdds();
});
