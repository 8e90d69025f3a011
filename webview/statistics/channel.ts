import type { FromStatisticsPage } from '../../src/protocol/statistics-page';
import { sendToHost } from '../shared/host';

export const send: (message: FromStatisticsPage) => void = sendToHost;
