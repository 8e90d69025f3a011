import type { ShownGrid } from '../../src/engine/orientation';
import type { Result, Snapshot } from '../../src/protocol/snapshot';
import type { Verdict } from '../../src/solver/grades/verdict';
import { gameText } from '../../src/text/game';
import { describeGrade } from '../../src/text/grades';
import { explain, type Explanation } from '../../src/text/hints';
import { describeEnding, describeStanding, figuresOf, labelName, type Figure } from '../../src/text/records';
import { describeFigures, speechText } from '../../src/text/speech';
import { badges, button, element, figureList } from '../shared/dom';
import { paragraphsOf } from './help';
import type { Controls } from './outbox';
import { ResultAlert } from './result-alert';

function explainVerdict(grid: ShownGrid, { grade, proof }: Verdict): Explanation {
  const { text = '', chain = [] } = proof ? explain(grid, proof) : {};
  return { text: `${describeGrade(grid, grade)} ${text}`.trim(), chain };
}

interface Words {
  ending: string;
  labels: string[];
  standing?: string;
  verdict?: Explanation;
  figures: Figure[];
}

function wordsOf({ status, labels }: Snapshot, result: Result, grid: ShownGrid): Words {
  return {
    ending: describeEnding(status === 'won'),
    labels: labels.map(labelName),
    standing: describeStanding(status === 'won', labels, result),
    verdict: result.verdict && explainVerdict(grid, result.verdict),
    figures: figuresOf(result.measures),
  };
}

function partsOf({ ending, labels, standing, verdict, figures }: Words, isBest: boolean): HTMLElement[] {
  return [
    element('div', { class: 'row title' }, element('h2', {}, ending, ' '), ...badges(labels), ' '),
    ...(standing ? [element('p', { class: isBest ? 'celebration' : '' }, `${standing} `)] : []),
    ...(verdict ? [element('div', { class: 'verdict' }, ...paragraphsOf(verdict))] : []),
    figureList(figures),
  ];
}

function sentencesOf({ ending, labels, standing, verdict, figures }: Words): string[] {
  return [
    speechText.items([ending, ...labels]),
    ...(standing ? [standing] : []),
    ...(verdict ? [verdict.text, ...verdict.chain] : []),
    describeFigures(figures),
  ];
}

/** The card at the end of a game. */
export class ResultCard {
  readonly alert = new ResultAlert();
  private readonly outcome = element('div', { class: 'outcome' });
  readonly element = element('div', { class: 'card result', hidden: '' }, this.outcome);
  private shownKey = '';

  constructor(controls: Controls) {
    this.element.append(
      element(
        'div',
        { class: 'row actions' },
        button('primary', () => controls.request('newGame'), gameText.playAgain()),
        button('secondary', () => controls.request('review'), gameText.review()),
      ),
      this.alert.element,
    );
  }

  show(game: Snapshot, grid: ShownGrid): void {
    const { id, status, result } = game;
    const key = result ? JSON.stringify([id, result, grid.isTurned]) : '';
    if (key === this.shownKey) return;
    this.shownKey = key;
    const words = result && wordsOf(game, result, grid);
    this.element.hidden = !result;
    this.element.classList.toggle('won', status === 'won');
    this.outcome.replaceChildren(...(words ? partsOf(words, result.ranking?.rank === 1) : []));
    this.alert.show(game, words ? sentencesOf(words) : []);
  }
}
