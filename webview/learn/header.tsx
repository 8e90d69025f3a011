import backIcon from '@vscode/codicons/src/icons/arrow-left.svg';
import type { ComponentChildren, VNode } from 'preact';
import { learnText } from '../../src/text/learn';
import { ToolButton } from '../ui/buttons';
import { go } from './actions';

export function Header({
  title,
  note,
  children,
}: {
  title: string;
  note?: string;
  children?: ComponentChildren;
}): VNode {
  return (
    <header class="row">
      <ToolButton label={learnText.back()} icon={backIcon} onClick={() => go({ kind: 'overview' })} />
      <div class="titles">
        <h1>{title}</h1> <span class="muted">{note}</span>
      </div>
      {children}
    </header>
  );
}
