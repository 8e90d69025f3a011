import type { FromGamePage } from '../../src/protocol/game-page';
import { sendToHost } from '../shared/host';

export const send: (message: FromGamePage) => void = sendToHost;
