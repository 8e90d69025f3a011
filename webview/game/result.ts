import type { Result, Snapshot } from '../../src/protocol/snapshot';
import { gameText } from '../../src/text/game';
import { describeGrade } from '../../src/text/grades';
import { describeEnding, describeStanding, figuresOf, labelName, type Figure } from '../../src/text/records';
import { describeFigures, speechText } from '../../src/text/speech';
import type { Why } from '../hints/why';
import { badges, button, element, figureList, setText } from '../shared/dom';
import type { Controls } from './outbox';
import { ResultAlert } from './result-alert';

interface Words {
  ending: string;
  labels: string[];
  standing?: string;
  verdict?: string;
  figures: Figure[];
}

function wordsOf({ status, labels }: Snapshot, result: Result): Words {
  return {
    ending: describeEnding(status === 'won'),
    labels: labels.map(labelName),
    standing: describeStanding(status === 'won', labels, result),
    verdict: result.verdict && describeGrade(result.verdict.grade),
    figures: figuresOf(result.measures),
  };
}

function partsOf(
  { ending, labels, standing, verdict, figures }: Words,
  isBest: boolean,
  why: Why,
): HTMLElement[] {
  return [
    element('div', { class: 'row title' }, element('h2', {}, ending, ' '), ...badges(labels), ' '),
    ...(standing ? [element('p', { class: isBest ? 'celebration' : '' }, `${standing} `)] : []),
    ...(verdict ? [element('p', { class: 'verdict' }, `${verdict} `, why.button, ' '), why.element] : []),
    figureList(figures),
  ];
}

function sentencesOf({ ending, labels, standing, verdict, figures }: Words): string[] {
  return [
    speechText.items([ending, ...labels]),
    ...(standing ? [standing] : []),
    ...(verdict ? [verdict] : []),
    describeFigures(figures),
  ];
}

/** The card at the end of a game. */
export class ResultCard {
  readonly alert = new ResultAlert();
  private readonly outcome = element('div', { class: 'outcome' });
  readonly element = element('div', { class: 'card result', hidden: '' }, this.outcome);
  private readonly practise: HTMLButtonElement;
  private shownKey = '';

  constructor(
    controls: Controls,
    private readonly why: Why,
  ) {
    this.practise = button('link practise', () => controls.request('practiseMiss'));
    this.element.append(
      this.practise,
      element(
        'div',
        { class: 'row actions' },
        button('primary', () => controls.request('newGame'), gameText.playAgain()),
        button('secondary', () => controls.request('review'), gameText.review()),
      ),
      this.alert.element,
    );
  }

  show(game: Snapshot): void {
    const { id, status, result } = game;
    this.practise.hidden = !result?.missed;
    setText(this.practise, result?.missed ? gameText.practise(result.missed) : '');
    const words = result && wordsOf(game, result);
    const key = words ? JSON.stringify([id, words]) : '';
    if (key === this.shownKey) return;
    this.shownKey = key;
    this.element.hidden = !result;
    this.element.classList.toggle('won', status === 'won');
    this.outcome.replaceChildren(...(words ? partsOf(words, result.ranking?.rank === 1, this.why) : []));
    this.alert.show(game, words ? sentencesOf(words) : []);
  }
}
