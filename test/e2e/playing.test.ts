import { useEditor } from '../support/editor';
import lists from './playing/lists';
import look from './playing/look';
import mouse from './playing/mouse';
import settings from './playing/settings';
import terminal from './playing/terminal';

// These share one editor, since starting one takes longer than most of them.
describe('playing the installed package', () => {
  const editor = useEditor();
  for (const [title, suite] of Object.entries({ mouse, lists, terminal, settings, look })) {
    describe(title, () => suite(editor));
  }
});
