import graphIcon from '@vscode/codicons/src/icons/graph.svg';
import type { VNode } from 'preact';
import type { StatisticsCommand } from '../../src/protocol/statistics-page';
import { describeFigures, speechText } from '../../src/text/speech';
import { chartText, groupName, statisticsText, totalFigures } from '../../src/text/statistics';
import { claimText } from '../../src/text/transfer';
import { paragraphOf } from '../../src/text/units';
import { Button } from '../ui/buttons';
import { Card, Notice } from '../ui/cards';
import { Figures } from '../ui/figures';
import { Chart, histogramOf, speedsOf, timesOf } from './charts';
import { History } from './history';
import { Advice, BestTimes, Overview, Records, Timing } from './sections';
import { host, type State } from './state';

function commandButton(command: StatisticsCommand, label: string, look = 'secondary'): VNode {
  return (
    <Button look={look} onClick={() => host.send({ type: 'command', command })}>
      {label}
    </Button>
  );
}

export function StatisticsPage({ statistics, history, times, choices }: State): VNode {
  if (!statistics) {
    return (
      <main
        tabIndex={-1}
        aria-label={speechText.items([statisticsText.title(), statisticsText.emptyTitle()])}
      >
        <Notice icon={graphIcon} title={statisticsText.emptyTitle()}>
          <p class="muted">{statisticsText.emptyNote()}</p>
          {commandButton('newGame', statisticsText.newGame(), 'primary')}
          <div class="row">
            {commandButton('importReplays', statisticsText.importReplays(), 'link')}
            {commandButton('restore', statisticsText.restore(), 'link')}
          </div>
        </Notice>
      </main>
    );
  }
  const { groups, wins, unclaimed } = statistics;
  const group = groups.find(({ key }) => key === statistics.group);
  const summary = paragraphOf(
    speechText.items([statisticsText.title(), group ? groupName(group.size, group.mode) : '']),
    describeFigures(totalFigures(statistics.totals)),
  );
  return (
    <main class="records" tabIndex={-1} aria-label={summary}>
      <header class="row">
        <h1>{statisticsText.title()}</h1>
        {commandButton('importReplays', statisticsText.importReplays())}
        {commandButton('backUp', statisticsText.backUp())}
        {commandButton('restore', statisticsText.restore())}
        {commandButton('exportStatistics', statisticsText.exportCsv())}
        {commandButton('clearStatistics', statisticsText.clear())}
      </header>
      {unclaimed > 0 && (
        <Card look="row unclaimed">
          <span>{claimText.waiting(unclaimed)}</span>
          <Button look="primary" onClick={() => host.send({ type: 'claim' })}>
            {claimText.claim()}
          </Button>
        </Card>
      )}
      <Overview {...statistics} />
      <div>
        <h2 class="level-title">{group && groupName(group.size, group.mode)}</h2>
        <Card look="summary">
          <Figures figures={totalFigures(statistics.totals)} />
        </Card>
      </div>
      {times && !group?.mode.puzzle && <Advice {...times} />}
      {wins.seconds.length > 0 && (
        <div class="charts">
          <Chart title={chartText.times()} note={chartText.timesNote()} wins={wins} plotOf={timesOf} />
          <Chart title={chartText.speed()} note={chartText.speedNote()} wins={wins} plotOf={speedsOf} />
          <Chart title={chartText.spread()} note={chartText.spreadNote()} wins={wins} plotOf={histogramOf} />
        </div>
      )}
      {statistics.recent.count > 0 && <Records {...statistics} />}
      <BestTimes {...statistics} />
      {times && times.techniques.length > 0 && <Timing {...times} />}
      {history && <History groups={groups} history={history} filters={choices?.query?.filters ?? {}} />}
    </main>
  );
}
