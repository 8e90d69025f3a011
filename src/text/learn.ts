// The Learn page, but for the words of each lesson.
import { t } from '@vscode/l10n';
import type { ExerciseView, Feedback, Overview, Sureness, Topic } from '../protocol/learn-page';
import { formatWait } from './dates';
import { lessonTitle } from './lessons';
import { techniqueName } from './techniques';
import { formatRisk, paragraphOf } from './units';

export const learnText = {
  title: (): string => t('Learn'),
  course: (): string => t('Course'),
  courseNote: (): string => t('One idea on each board. A wrong click costs nothing.'),
  basics: (): string => t('The basics, in ten minutes'),
  beyond: (): string => t('When single numbers run out'),
  startCourse: (): string => t('Start the Course'),
  continueCourse: (): string => t('Continue'),
  done: (): string => t('done'),
  drills: (): string => t('Drills'),
  drillsNote: (): string => t('Fresh boards without end. What you miss here or in a game comes back sooner.'),
  practise: (): string => t('Practise'),
  back: (): string => t('Back to Learn'),
  next: (): string => t('Next'),
  skip: (): string => t('Skip'),
  finish: (): string => t('Finish'),
  playGame: (): string => t('Play a Game'),
};

export function surenessName(sureness: Sureness): string {
  return { new: t('New'), shaky: t('Shaky'), growing: t('Growing'), sure: t('Sure') }[sureness];
}

export function describeDueDate({ isDue, dueAt }: Overview['techniques'][number], now: number): string {
  if (isDue) return t('Due now');
  return dueAt === undefined ? '' : t('Due {when}', { when: formatWait(dueAt - now) });
}

/** Empty if nothing is. */
export function describeWhatIsDue({ ownPositions, techniques }: Overview): string {
  const count = techniques.filter(({ isDue }) => isDue).length;
  return paragraphOf(
    ownPositions === 1 && t('1 position from your games is waiting.'),
    ownPositions > 1 && t('{count} positions from your games are waiting.', { count: ownPositions }),
    count === 1 && t('1 technique is due.'),
    count > 1 && t('{count} techniques are due.', { count }),
  );
}

export function headingOf(topic: Topic): { title: string; note: string } {
  if (topic.kind === 'lesson')
    return {
      title: lessonTitle(topic.id),
      note: t('Lesson {number} of {count}', { number: topic.number, count: topic.count }),
    };
  return {
    title: techniqueName(topic.technique),
    note: topic.kind === 'own' ? t('From your game') : t('Drill'),
  };
}

export function drillTask(topic: Exclude<Topic, { kind: 'lesson' }>): string {
  const task = t('Open a square that is provably safe, or flag a certain mine.');
  if (topic.kind === 'drill') return task;
  const story = {
    mistake: t('You made a mistake here.'),
    'needless-guess': t('You guessed here, though a square was safe.'),
    hesitation: t('You hesitated here.'),
  }[topic.cause];
  return paragraphOf(story, task);
}

interface Ways {
  openKey?: string;
  flagKey?: string;
  clickToChord: boolean;
}

/** How to make the moves that an exercise asks for. */
export function describeControls(
  { topic }: ExerciseView,
  { openKey = '–', flagKey = '–', clickToChord }: Ways,
): string {
  if (topic.kind === 'lesson' && topic.id === 'chords') {
    return clickToChord
      ? t('To chord: click or tap the number, or press {openKey} on it.', { openKey })
      : t('To chord: middle-click or tap the number, or press {openKey} on it.', { openKey });
  }
  return t('To open: click, tap or {openKey}. To flag: right-click, long press or {flagKey}.', {
    openKey,
    flagKey,
  });
}

export function describeFeedback(feedback: Feedback, { toDo, isDone, topic }: ExerciseView): string {
  switch (feedback.kind) {
    case 'right':
      return isDone ? t('Right.') : t('Right. {count} to go.', { count: toDo });
    case 'opened-mine':
      return t('That square is a mine, and would have ended a game. See why, and try again.');
    case 'flagged-safe':
      return t('That square is safe, so it takes no flag. See why, and try again.');
    case 'unproved':
      if (topic.kind === 'lesson' && topic.id === 'guessing')
        return t('A flag is for a certain mine, and here there is none.');
      return t('The numbers do not settle that square: its risk is {risk}. Look for one that is certain.', {
        risk: formatRisk(feedback.probability),
      });
    case 'safest-guess':
      return t('Right: {risk} is the lowest risk here.', { risk: formatRisk(feedback.probability) });
    case 'riskier-guess':
      return t('That square has a risk of {risk}, and another only {least}. Try again.', {
        risk: formatRisk(feedback.probability),
        least: formatRisk(feedback.least),
      });
    case 'by-hand':
      return t('That square is safe, but this lesson is about the chord. Play it on the marked number.');
  }
}
