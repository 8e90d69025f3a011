import type { VNode } from 'preact';
import { describeChallenge } from '../../src/text/challenge';
import { dailyText } from '../../src/text/daily';
import { gameText } from '../../src/text/game';
import { describeFreeGuess } from '../../src/text/modes';
import { puzzleText } from '../../src/text/puzzles';
import { Button } from '../ui/buttons';
import { openCalendar, request } from './actions';
import type { FromHost, Own } from './state';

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

/** What the quiet line under the board has to say. */
export function offersOf({
  game: { status, help, mode, pause, puzzle, challenge, lastMove, result },
  hasLeftGame,
  offersCourse,
}: FromHost & Own): VNode[] {
  const { daily } = mode;
  if (help.freeGuess && !pause) return [<span>{describeFreeGuess(help.freeGuess)}</span>];
  if (puzzle && lastMove?.kind === 'slip') return [<span>{puzzleText.slipped(puzzle.slips)}</span>];
  if (challenge && !result) return [muted(describeChallenge(challenge))];
  if (puzzle && !lastMove && !result && !daily) return [muted(puzzleText.invitation())];
  if (daily) return [muted(dailyText.about(daily)), link(dailyText.calendar(), () => openCalendar(daily))];
  if (status !== 'ready' || help.slowJob) return [];
  if (hasLeftGame)
    return [muted(gameText.lastGameKept()), link(gameText.goBack(), () => request('resumePrevious'))];
  return [
    muted(gameText.invitation()),
    ...(offersCourse ? [link(gameText.offerCourse(), () => request('learn'))] : []),
  ];
}
