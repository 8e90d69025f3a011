import type { Preferences } from '../../src/protocol';
import '../shared/base.css';
import { connect } from '../shared/host';
import { ReviewPage } from './review-page';
import './review.css';

let preferences: Preferences | undefined;
let page: ReviewPage | undefined;

connect((message) => {
  if (message.type === 'preferences') preferences = message.preferences;
  else if (message.type === 'review' && preferences) page ??= new ReviewPage(message.review, preferences);
  else if (message.type === 'reviewOdds') page?.receiveOdds(message.moves, message.odds);
});
