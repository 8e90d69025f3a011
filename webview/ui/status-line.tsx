import bellIcon from '@vscode/codicons/src/icons/bell.svg';
import closeIcon from '@vscode/codicons/src/icons/close.svg';
import failedIcon from '@vscode/codicons/src/icons/error.svg';
import passedIcon from '@vscode/codicons/src/icons/pass.svg';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { ShownCall } from '../../src/calls/calls';
import { callText, describeCall } from '../../src/text/calls';
import { calls } from '../page/host';
import { announce } from '../page/speech';
import { Button, Icon, ToolButton } from './buttons';
import './status-line.css';

const ICONS = { needsYou: bellIcon, failed: failedIcon, succeeded: passedIcon, ended: passedIcon };

/** Says a call once, as soon as the player is at this page and no dialog is in the way. */
function announceCall(): void {
  const call = calls.current;
  if (!call || call.isSeen || !document.hasFocus() || document.querySelector('dialog, .blank')) return;
  call.isSeen = true;
  calls.send('callSeen');
  announce(describeCall(call));
}

function useCall(): ShownCall | undefined {
  const [call, setCall] = useState(calls.current);
  useLayoutEffect(() => {
    const subscription = calls.changed.on(() => setCall(calls.current));
    addEventListener('focusin', announceCall);
    return () => {
      subscription.dispose();
      removeEventListener('focusin', announceCall);
    };
  }, []);
  useLayoutEffect(announceCall, [call]);
  return call;
}

interface Props {
  /** Takes the focus off a button that is about to go. */
  onLeave?: () => void;
  children?: ComponentChildren;
}

/** One quiet line: a call if there is one, or else its children. Its room is always kept, so nothing moves. */
export function StatusLine({ onLeave, children }: Props): VNode {
  const call = useCall();
  if (!call) return <div class="status-line">{children}</div>;
  const text = describeCall(call);
  const send = (action: 'goToCall' | 'dismissCall') => () => {
    onLeave?.();
    calls.send(action);
  };
  return (
    <div class="status-line">
      <Icon markup={ICONS[call.kind]} look={call.kind} />
      <bdi title={text}>{text}</bdi>
      <Button
        look="link"
        title={callText.goThere()}
        aria-label={callText.goThere()}
        onClick={send('goToCall')}
      >
        <span class="wide">{callText.goThere()}</span>
        <span class="narrow">→</span>
      </Button>
      <ToolButton label={callText.dismiss()} icon={closeIcon} onClick={send('dismissCall')} />
    </div>
  );
}
