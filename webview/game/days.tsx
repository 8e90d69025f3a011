// The daily boards' days, in the calendar and in the strip of a week.
import type { ComponentProps, VNode } from 'preact';
import { weekOf } from '../../src/engine/days';
import type { Calendar } from '../../src/protocol/game-page';
import { daysInARow, type DayResult } from '../../src/records/days';
import { dailyText, describeDay } from '../../src/text/daily';
import { formatDay } from '../../src/text/dates';
import { formatClock } from '../../src/text/units';
import { Button } from '../ui/buttons';
import { start } from './actions';

function markOf(result: DayResult | undefined): string {
  if (!result?.isSolved) return result ? '○' : '';
  return `${result.timeMs === undefined ? '✓' : `✓${formatClock(result.timeMs)}`}${result.wasHelped ? '*' : ''}`;
}

export function DayButton({
  calendar: { today, results },
  day,
  children,
  ...props
}: Pick<ComponentProps<'button'>, 'children' | 'tabIndex' | 'autofocus' | 'style'> & {
  calendar: Calendar;
  day: string;
}): VNode {
  const result = results.find((each) => each.day === day);
  const name = describeDay(day, result);
  return (
    <Button
      look={result?.isSolved ? 'day solved' : 'day'}
      title={name}
      aria-current={day === today ? 'date' : undefined}
      disabled={day > today}
      onClick={() => start('dailyBoard', day)}
      {...props}
    >
      <span class="spoken">{name}</span>
      <span aria-hidden="true">{children}</span>
      <small aria-hidden="true">{markOf(result)}</small>
    </Button>
  );
}

export function Week({ calendar, day }: { calendar: Calendar; day: string }): VNode {
  const inARow = daysInARow(calendar.results, calendar.today);
  return (
    <div class="week">
      <div class="days" role="group" aria-label={dailyText.week()}>
        {weekOf(day).map((each) => (
          <DayButton calendar={calendar} day={each}>
            {formatDay(each, { weekday: 'short' })}
          </DayButton>
        ))}
      </div>
      {inARow > 0 && <p class="muted">{dailyText.inARow(inARow)}</p>}
    </div>
  );
}
