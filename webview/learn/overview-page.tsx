import doneIcon from '@vscode/codicons/src/icons/check.svg';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Overview, Place } from '../../src/protocol/learn-page';
import { describeDueDate, describeWhatIsDue, learnText, surenessName } from '../../src/text/learn';
import { lessonTitle } from '../../src/text/lessons';
import { ideaOf, techniqueName } from '../../src/text/techniques';
import { Button, Icon, onFirstClick } from '../ui/buttons';
import { Card } from '../ui/cards';
import { StatusLine } from '../ui/status-line';
import { host, store } from './state';

/** `id` lets the focus find the button again when the player comes back. */
function GoButton({
  place,
  ...props
}: {
  id: string;
  look: string;
  place: Place;
  children: ComponentChildren;
}): VNode {
  const go = (): void => {
    store.update({ focusedId: props.id });
    host.send({ type: 'go', place });
  };
  return <Button {...props} onClick={onFirstClick(go)} />;
}

function Course({ lessons }: Overview): VNode {
  const next = lessons.find(({ isDone }) => !isDone);
  const items = lessons.map(({ id, isDone }, index) => (
    <li>
      <GoButton id={`lesson-${id}`} look="entry" place={{ kind: 'lesson', id }}>
        {isDone ? (
          <span class="step done" role="img" aria-label={learnText.done()}>
            <Icon markup={doneIcon} />
          </span>
        ) : (
          <span class="step">{index + 1}</span>
        )}{' '}
        {lessonTitle(id)}
      </GoButton>
    </li>
  ));
  return (
    <section>
      <div class="row">
        <h2>{learnText.course()}</h2>
        {next && (
          <GoButton id="start" look="primary" place={{ kind: 'lesson', id: next.id }}>
            {lessons.some(({ isDone }) => isDone) ? learnText.continueCourse() : learnText.startCourse()}
          </GoButton>
        )}
      </div>
      <p class="muted">{learnText.courseNote()}</p>
      <h3 class="muted">{learnText.basics()}</h3>
      <ol>{items.filter((_, index) => lessons[index].isBasic)}</ol>
      <h3 class="muted">{learnText.beyond()}</h3>
      <ol>{items.filter((_, index) => !lessons[index].isBasic)}</ol>
    </section>
  );
}

function Drills({ techniques }: Overview): VNode {
  const items = techniques.map((each) => {
    const { technique, sureness, isDue } = each;
    return (
      <li>
        <GoButton id={`drill-${technique}`} look="entry drill" place={{ kind: 'drills', technique }}>
          <span>{techniqueName(technique)}</span>{' '}
          <span class={`sureness ${sureness}`}>{surenessName(sureness)}</span>{' '}
          <small class="muted">{ideaOf(technique)}</small>{' '}
          <small class={isDue ? 'due' : 'muted'}>{describeDueDate(each, Date.now())}</small>
        </GoButton>
      </li>
    );
  });
  return (
    <section>
      <h2>{learnText.drills()}</h2>
      <p class="muted">{learnText.drillsNote()}</p>
      <ul>{items}</ul>
    </section>
  );
}

/** The course, the drills, and what is due. */
export function OverviewPage({
  overview,
  focusedId = '',
}: {
  overview: Overview;
  focusedId?: string;
}): VNode {
  useLayoutEffect(() => {
    const takeFocus = (): void => {
      if (document.hasFocus() && document.activeElement === document.body)
        (document.getElementById(focusedId) ?? document.querySelector('button'))?.focus();
    };
    takeFocus();
    window.addEventListener('focus', takeFocus);
    return () => window.removeEventListener('focus', takeFocus);
  });
  const due = describeWhatIsDue(overview);
  return (
    <main class="overview">
      <h1>{learnText.title()}</h1>
      {due && (
        <Card look="row waiting">
          <p>{due}</p>
          <GoButton id="due" look="primary" place={{ kind: 'due' }}>
            {learnText.practise()}
          </GoButton>
        </Card>
      )}
      <div class="columns">
        <Course {...overview} />
        <Drills {...overview} />
      </div>
      <StatusLine />
    </main>
  );
}
