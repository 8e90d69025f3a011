import type { FromReviewPage } from '../../src/protocol/review-page';
import { sendToHost } from '../shared/host';

export const send: (message: FromReviewPage) => void = sendToHost;
