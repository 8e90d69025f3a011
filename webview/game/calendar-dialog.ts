import backIcon from '@vscode/codicons/src/icons/chevron-left.svg';
import nextIcon from '@vscode/codicons/src/icons/chevron-right.svg';
import { addDays, weekdayOf } from '../../src/engine/days';
import type { Calendar } from '../../src/protocol/game-page';
import type { DayResult } from '../../src/records/days';
import { dailyText, describeDay } from '../../src/text/daily';
import { formatDay } from '../../src/text/dates';
import { keysText } from '../../src/text/keys';
import { formatClock } from '../../src/text/units';
import { button, element, toolButton } from '../shared/dom';
import { send } from './channel';
import { showDialog } from './dialog';

const DAYS_BY_KEY: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -7,
  ArrowDown: 7,
};

function monthOf(day: string): string {
  return day.slice(0, 7);
}

function markOf(result: DayResult | undefined): string {
  if (!result?.isSolved) return result ? '○' : '';
  return `${result.timeMs === undefined ? '✓' : `✓${formatClock(result.timeMs)}`}${result.wasHelped ? '*' : ''}`;
}

/** Shows a month of daily boards. `onToggle` is called once the dialog has opened, and once it has closed. */
export function showCalendar(
  { today, results }: Calendar,
  shownDay: string,
  onToggle: (isOpen: boolean) => void,
): void {
  const title = element('h2', { 'aria-live': 'polite' });
  const days = element('div', { class: 'days' });
  let chosen = shownDay;

  function dayButton(day: string): HTMLButtonElement {
    const result = results.find((each) => each.day === day);
    const play = (): void => {
      dismiss?.();
      send({ type: 'playDay', day });
    };
    const node = button('day', play, String(Number(day.slice(8))), element('small', {}, markOf(result)));
    node.ariaLabel = node.title = describeDay(day, result);
    node.ariaCurrent = day === today ? 'date' : null;
    node.disabled = day > today;
    node.tabIndex = day === chosen ? 0 : -1;
    node.classList.toggle('solved', result?.isSolved === true);
    node.style.gridColumn = String(weekdayOf(day) + 1);
    return node;
  }

  function choose(day: string): void {
    chosen = day > today ? today : day;
    const first = `${monthOf(chosen)}-01`;
    const week = Array.from({ length: 7 }, (_, index) => addDays(first, index - weekdayOf(first)));
    const month = Array.from({ length: 31 }, (_, index) => addDays(first, index)).filter(
      (each) => monthOf(each) === monthOf(first),
    );
    title.textContent = formatDay(first, { year: 'numeric', month: 'long' });
    days.replaceChildren(
      ...week.map((each) =>
        element('small', { class: 'muted', 'aria-hidden': 'true' }, formatDay(each, { weekday: 'short' })),
      ),
      ...month.map(dayButton),
    );
  }

  const focusChosen = (): void => days.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  days.addEventListener('keydown', (event) => {
    const count = DAYS_BY_KEY[event.key];
    if (!count) return;
    event.preventDefault();
    choose(addDays(chosen, count));
    focusChosen();
  });
  choose(chosen);
  const header = element(
    'div',
    { class: 'row' },
    title,
    toolButton(dailyText.previousMonth(), backIcon, () => choose(addDays(`${monthOf(chosen)}-01`, -1))),
    toolButton(dailyText.nextMonth(), nextIcon, () => choose(addDays(`${monthOf(chosen)}-01`, 31))),
    button('secondary', () => dismiss?.(), keysText.close()),
  );
  const attributes = { class: 'card calendar', 'aria-label': dailyText.calendar() };
  const dismiss = showDialog(
    element(
      'dialog',
      attributes,
      header,
      days,
      element('p', { class: 'row muted' }, ...dailyText.legend().map((entry) => element('span', {}, entry))),
    ),
    onToggle,
  );
  focusChosen();
}
