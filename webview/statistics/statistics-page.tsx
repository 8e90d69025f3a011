import type { VNode } from 'preact';
import type { RecordsTask } from '../../src/protocol/statistics-page';
import { describeFigures, speechText } from '../../src/text/speech';
import { categoryName, historyText, statisticsText, totalFigures } from '../../src/text/statistics';
import { paragraphOf } from '../../src/text/units';
import { Button } from '../ui/buttons';
import { Disclosure, Notice } from '../ui/cards';
import { face } from '../ui/artwork';
import { Figures } from '../ui/figures';
import { Chart } from './charts';
import { Daily, dailyFigures } from './daily';
import { History } from './history';
import type { Props } from './controller';

export function StatisticsPage({ page }: Props): VNode {
  const { records, history, choices } = page.state;
  const taskButton = (task: RecordsTask, label: string): VNode => (
    <Button look="link" onClick={() => page.host.send('manage', task)}>
      {label}
    </Button>
  );
  if (!records) {
    return (
      <main
        tabIndex={-1}
        aria-label={speechText.items([statisticsText.title(), statisticsText.emptyTitle()])}
      >
        <Notice icon={face('playing')} title={statisticsText.emptyTitle()}>
          <p class="muted">{statisticsText.emptyNote()}</p>
          <Button look="primary" onClick={() => page.host.send('newGame')}>
            {statisticsText.newGame()}
          </Button>
          <div class="row">
            {taskButton('importReplays', statisticsText.importReplays())}
            {taskButton('restore', statisticsText.restore())}
          </div>
        </Notice>
      </main>
    );
  }
  const { categories, category, statistics } = records;
  const { size, mode } = category;
  const figures = mode.daily ? dailyFigures(statistics.days) : totalFigures(statistics, mode);
  return (
    <main
      class="records"
      tabIndex={-1}
      aria-label={paragraphOf(
        speechText.items([statisticsText.title(), categoryName(size, mode)]),
        describeFigures(figures),
      )}
    >
      <h1>
        <select
          class="level-title"
          aria-label={statisticsText.category()}
          value={(categories.find(({ key }) => key === choices?.category) ?? category).key}
          onChange={({ currentTarget }) =>
            page.choose({ category: currentTarget.value, list: 'latest', page: 0 })
          }
        >
          {categories.map((each) => (
            <option value={each.key}>{categoryName(each.size, each.mode)}</option>
          ))}
        </select>
      </h1>
      <div class="summary">
        <Figures figures={figures} />
      </div>
      {mode.daily ? (
        <Daily page={page} days={statistics.days} />
      ) : (
        <>
          {statistics.times.dates.length > 0 ? (
            <Chart wins={statistics.times} />
          ) : (
            <p>{statisticsText.noBestTime()}</p>
          )}
          <Disclosure
            title={historyText.title()}
            isOpen={choices?.showsHistory === true}
            onToggle={(showsHistory) => page.choose({ showsHistory })}
          >
            {history && <History page={page} history={history} isOfPuzzles={mode.puzzle} />}
          </Disclosure>
        </>
      )}
      <footer class="row">
        {taskButton('importReplays', statisticsText.importReplays())}
        {taskButton('backUp', statisticsText.backUp())}
        {taskButton('restore', statisticsText.restore())}
        {taskButton('exportStatistics', statisticsText.exportCsv())}
        {taskButton('clearStatistics', statisticsText.clear())}
      </footer>
    </main>
  );
}
