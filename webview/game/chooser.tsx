import closeIcon from '@vscode/codicons/src/icons/close.svg';
import type { ComponentChildren, VNode } from 'preact';
import { MAX_SIDE, sizeOf } from '../../src/engine/grid';
import { levelOf, LEVELS } from '../../src/engine/levels';
import { GUESS_RULES, LOGIC_LEVELS } from '../../src/engine/mode';
import type { GameSetup, StartCommand } from '../../src/protocol/game-page';
import { chooserText, describeKind, kindName, type Kind } from '../../src/text/chooser';
import { keysText } from '../../src/text/keys';
import { sprintText } from '../../src/text/learn';
import { describeGuessRule, describeLogic, guessRuleName, logicName } from '../../src/text/modes';
import { describeSize, levelName } from '../../src/text/units';
import { MiniBoard, PICTURES } from '../board/mini-board';
import { Button, onFirstClick, ToolButton } from '../ui/buttons';
import { Disclosure } from '../ui/cards';
import { Dialog } from '../ui/dialog';
import { closeDialog, start, startWith, updateChooser } from './actions';
import { host, type Chooser } from './state';

const COMMANDS: [kind: Kind, command: StartCommand, argument?: string][] = [
  ['classic', 'newGame'],
  ['daily', 'dailyBoard'],
  ['puzzle', 'newPuzzle'],
  ['sprint', 'sprint'],
  ['learn', 'learn', 'overview'],
];

function group(look: string, title: string, children: ComponentChildren): VNode {
  return (
    <div class={look} role="group" aria-label={title}>
      <h3 aria-hidden="true">{title}</h3>
      <div>{children}</div>
    </div>
  );
}

/** The dialog opens under the pointer, so the rest of a double click is not meant for these. */
function option(isCurrent: boolean, act: () => void, children: ComponentChildren, title?: string): VNode {
  return (
    <Button look="tool" aria-current={isCurrent} title={title} onClick={onFirstClick(act)}>
      {children}
    </Button>
  );
}

function explained(name: string, line: string): ComponentChildren {
  return [<b>{name}</b>, ' ', <span class="muted">{line}</span>];
}

function CustomSize({ size = LEVELS[0], custom }: Pick<GameSetup, 'size'> & Pick<Chooser, 'custom'>): VNode {
  const typed = { ...sizeOf(size), ...custom };
  const [rows, columns, mines] = [typed.rows, typed.columns, typed.mines].map(Number);
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    startWith({ rows, columns, mines });
  };
  return (
    <form class="row" onSubmit={submit}>
      {(['rows', 'columns', 'mines'] as const).map((part) => (
        <label>
          <small class="muted">{chooserText.sizeParts()[part]}</small>
          <input
            type="number"
            required
            min={1}
            max={part === 'mines' ? Math.max(1, rows * columns - 1) : MAX_SIDE}
            value={typed[part]}
            onInput={({ currentTarget }) =>
              updateChooser({ custom: { ...custom, [part]: currentTarget.value } })
            }
          />
        </label>
      ))}
      <button class="secondary">{sprintText.start()}</button>
      <p class="muted">{chooserText.aboutCustom()}</p>
    </form>
  );
}

/** The front door: the kinds of play, the sizes, and one switch. All else is one step further in. */
export function ChooserDialog({
  setup: { size, mode },
  achievements,
  showsMore = false,
  custom,
}: Chooser & { setup: GameSetup }): VNode {
  return (
    <Dialog look="chooser" aria-label={chooserText.title()} onClose={closeDialog}>
      <div class="row">
        <h2>{chooserText.title()}</h2>
        <ToolButton label={keysText.close()} icon={closeIcon} onClick={closeDialog} />
      </div>
      <div class="kinds">
        {COMMANDS.map(([kind, command, argument], index) => (
          <Button look="kind" autofocus={index === 0} onClick={onFirstClick(() => start(command, argument))}>
            <MiniBoard rows={PICTURES[kind]} />
            <span>
              <b>{kindName(kind)}</b>{' '}
              <small class="muted">{achievements && describeKind(kind, achievements)}</small>
            </span>
          </Button>
        ))}
      </div>
      {group(
        'options',
        chooserText.size(),
        LEVELS.map((level) =>
          option(
            level === (size && levelOf(size)),
            () => startWith(sizeOf(level)),
            levelName(level),
            describeSize(level),
          ),
        ),
      )}
      {group(
        'options',
        chooserText.puzzle(),
        LOGIC_LEVELS.map((level) =>
          option(level === achievements?.puzzle.level, () => start('newPuzzle', level), logicName(level)),
        ),
      )}
      <label class="switch">
        <input
          type="checkbox"
          role="switch"
          checked={mode.noGuess}
          onClick={(event) => {
            // It moves once the setting has been written, which can fail.
            event.preventDefault();
            host.send({ type: 'choose', choice: { noGuess: !mode.noGuess }, starts: false });
          }}
        />
        <span>{explained(chooserText.neverGuess(), chooserText.aboutNeverGuess())}</span>
      </label>
      <Disclosure
        title={chooserText.more()}
        isOpen={showsMore}
        onToggle={(isOpen) => updateChooser({ showsMore: isOpen })}
      >
        {group(
          'options lines',
          chooserText.logic(),
          [undefined, ...LOGIC_LEVELS].map((logic) =>
            option(
              logic === mode.logic,
              () => startWith(logic ? { logic, noGuess: true } : { logic: 'any' }),
              <span>{explained(logicName(logic), describeLogic(logic))}</span>,
            ),
          ),
        )}
        {group(
          'options lines',
          chooserText.guesses(),
          [undefined, ...GUESS_RULES].map((guesses) =>
            option(
              guesses === mode.guesses,
              () => startWith({ guesses: guesses ?? 'luck' }),
              <span>{explained(guessRuleName(guesses), describeGuessRule(guesses))}</span>,
            ),
          ),
        )}
        {group('options', chooserText.custom(), <CustomSize {...{ size, custom }} />)}
      </Disclosure>
    </Dialog>
  );
}
