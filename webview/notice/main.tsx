import '../ui/base.css';
import filesIcon from '@vscode/codicons/src/icons/files.svg';
import warningIcon from '@vscode/codicons/src/icons/warning.svg';
import type { FromNoticePage, ToNoticePage } from '../../src/protocol/notice-page';
import { Host } from '../page/host';
import { Store } from '../page/store';
import { Button } from '../ui/buttons';
import { Notice } from '../ui/cards';

const host = new Host<ToNoticePage, FromNoticePage>();
const store = new Store<{ notice?: ToNoticePage }>({});

store.drawWith(
  ({ notice }) =>
    notice && (
      <main>
        <Notice icon={notice.isProblem ? warningIcon : filesIcon} title={notice.title}>
          <p role="alert">{notice.text}</p>
          <Button look="primary" onClick={() => host.send({ type: 'press' })}>
            {notice.button}
          </Button>
        </Notice>
      </main>
    ),
);
host.send({ type: 'ready' });
host.listen((notice) => store.update({ notice }));
