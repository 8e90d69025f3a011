import warningIcon from '@vscode/codicons/src/icons/warning.svg';
import type { FromProblemPage, ToProblemPage } from '../../src/protocol/problem-page';
import { pageText } from '../../src/text/pages';
import '../shared/base.css';
import { button, element, icon } from '../shared/dom';
import { listenToHost, sendToHost } from '../shared/host';

const send: (message: FromProblemPage) => void = sendToHost;

send({ type: 'ready' });
listenToHost(({ fileName, cause }: ToProblemPage) => {
  const reopen = button('primary', () => send({ type: 'reopen' }), pageText.reopen());
  const words = [element('h1', {}, pageText.cannotOpen(fileName)), element('p', { role: 'alert' }, cause)];
  document.body.replaceChildren(element('main', { class: 'empty' }, icon(warningIcon), ...words, reopen));
});
