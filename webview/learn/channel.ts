import type { FromLearnPage } from '../../src/protocol/learn-page';
import { sendToHost } from '../shared/host';

export const send: (message: FromLearnPage) => void = sendToHost;
