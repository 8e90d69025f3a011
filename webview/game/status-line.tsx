import closeIcon from '@vscode/codicons/src/icons/close.svg';
import failedIcon from '@vscode/codicons/src/icons/error.svg';
import passedIcon from '@vscode/codicons/src/icons/pass.svg';
import type { VNode } from 'preact';
import { dailyText } from '../../src/text/daily';
import { describeEndedTask, gameText } from '../../src/text/game';
import { describeFreeGuess } from '../../src/text/modes';
import { Button, Icon, ToolButton } from '../ui/buttons';
import { focusBoard, openCalendar, request } from './actions';
import { store, type FromHost, type Own } from './state';

function link(label: string, act: () => unknown): VNode {
  return (
    <Button look="link" onClick={() => void act()}>
      {label}
    </Button>
  );
}

function muted(text: string): VNode {
  return <span class="muted">{text}</span>;
}

function dismissTask(): void {
  store.update({ task: undefined });
  focusBoard();
}

function goToTask(): void {
  dismissTask();
  request('goToTask');
}

function partsOf({
  game: { status, help, mode, pause },
  task,
  hasLeftGame,
  offersCourse,
}: FromHost & Own): VNode[] {
  const { daily } = mode;
  if (task) {
    return [
      <Icon markup={task.outcome === 'failed' ? failedIcon : passedIcon} look={task.outcome} />,
      <span>{describeEndedTask(task)}</span>,
      link(gameText.goToTask(), goToTask),
      <ToolButton label={gameText.dismiss()} icon={closeIcon} onClick={dismissTask} />,
    ];
  }
  if (help.freeGuess && !pause) return [<span>{describeFreeGuess(help.freeGuess)}</span>];
  if (daily) return [muted(dailyText.about(daily)), link(dailyText.calendar(), () => openCalendar(daily))];
  if (status !== 'ready' || help.slowJob) return [];
  if (hasLeftGame)
    return [muted(gameText.lastGameKept()), link(gameText.goBack(), () => request('resumePrevious'))];
  return [
    muted(gameText.invitation()),
    ...(offersCourse ? [link(gameText.offerCourse(), () => request('learn'))] : []),
  ];
}

/** One quiet line under the board. Its room is always kept, so nothing moves when it speaks. */
export function StatusLine(state: FromHost & Own): VNode {
  return <div class="status-line">{partsOf(state)}</div>;
}
