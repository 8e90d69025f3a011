import warningIcon from '@vscode/codicons/src/icons/warning.svg';
import '../shared/base.css';
import { button, element, icon } from '../shared/dom';
import { connect, send } from '../shared/host';

connect((message) => {
  if (message.type !== 'problem') return;
  const reopen = button('primary', () => send({ type: 'reopen' }), 'Reopen in Another Editor');
  const words = [element('h1', {}, message.title), element('p', { role: 'alert' }, message.text)];
  document.body.replaceChildren(element('main', { class: 'empty' }, icon(warningIcon), ...words, reopen));
});
