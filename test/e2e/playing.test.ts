import { useEditor } from '../support/editor';
import keyboard from './playing/keyboard';
import look from './playing/look';
import mouse from './playing/mouse';
import settings from './playing/settings';
import terminal from './playing/terminal';
import touch from './playing/touch';

// These share one editor, since starting one takes longer than most of them.
describe('playing the installed package', () => {
  const editor = useEditor();
  for (const [title, suite] of Object.entries({ mouse, keyboard, touch, terminal, settings, look })) {
    describe(title, () => suite(editor));
  }
});
