import pauseIcon from '@vscode/codicons/src/icons/debug-pause.svg';
import type { VNode } from 'preact';
import { gameText } from '../../src/text/game';
import { Button, Icon } from '../ui/buttons';
import './cover.css';
import type { PlayableBoard } from './playable-board';

/** Hides the board during a pause, and takes the click that ends it. */
export function Cover({ board, pause }: { board: PlayableBoard; pause: 'player' | 'away' }): VNode {
  const comeBack = (event: PointerEvent): void => {
    // A tap would be repeated as a click once the cover has gone.
    if (event.pointerType === 'touch') event.preventDefault();
    board.events.moves?.perform('resume');
  };
  const resume = ({ detail: clickCount }: MouseEvent): void => {
    if (clickCount === 0) board.ignoreRepeatedKey();
    board.events.moves?.perform('resume');
  };
  return (
    <div class={`cover ${pause}`} onPointerDown={pause === 'away' ? comeBack : undefined}>
      <div>
        <h2 class="row">
          <Icon markup={pauseIcon} />
          {gameText.paused()}
        </h2>
        {pause === 'away' ? (
          <p class="muted">{gameText.comeBack()}</p>
        ) : (
          <Button look="primary" onClick={resume}>
            {gameText.resume()}
          </Button>
        )}
      </div>
    </div>
  );
}
