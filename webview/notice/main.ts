import filesIcon from '@vscode/codicons/src/icons/files.svg';
import warningIcon from '@vscode/codicons/src/icons/warning.svg';
import type { FromNoticePage, ToNoticePage } from '../../src/protocol/notice-page';
import '../shared/base.css';
import { button, element, icon } from '../shared/dom';
import { listenToHost, sendToHost } from '../shared/host';

const send: (message: FromNoticePage) => void = sendToHost;

send({ type: 'ready' });
listenToHost((notice: ToNoticePage) => {
  document.body.replaceChildren(
    element(
      'main',
      { class: 'empty' },
      icon(notice.isProblem ? warningIcon : filesIcon),
      element('h1', {}, notice.title),
      element('p', { role: 'alert' }, notice.text),
      button('primary', () => send({ type: 'press' }), notice.button),
    ),
  );
});
