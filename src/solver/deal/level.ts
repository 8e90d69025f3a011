// The level of a board that exists already, and the step that makes it so.
import type { Game } from '../../engine/game';
import { numbersOf, type Layout } from '../../engine/layout';
import type { Logic } from '../../engine/mode';
import { positionOf } from '../../engine/position';
import { FLAG, HIDDEN } from '../../engine/square';
import { startSquare } from '../../engine/starts';
import { TECHNIQUES } from '../../engine/techniques';
import type { Verdict } from '../grades/verdict';
import { knowledgeFor, OPEN, PROVED_MINE, type Knowledge } from '../odds/knowledge';
import { mineProbabilities } from '../odds/probabilities';
import { Prover, type Proof } from '../proofs/hint';
import { levelOfEffort, playByLogic } from './playthrough';

/** Of the positions that may hold the hardest step, this many squares' worth are looked at. */
const SQUARES_TO_EXAMINE = 20_000;

function started(layout: Layout, start: number): Knowledge {
  const knowledge = knowledgeFor(layout);
  const mines = [...layout.mineAt.keys()].filter((square) => layout.mineAt[square]);
  knowledge.cover(Int32Array.from(mines, (square) => knowledge.spotOf(square)));
  knowledge.prove(knowledge.spotOf(start), false);
  return knowledge;
}

/** Undefined if logic alone does not clear the board. */
export function logicOf(layout: Layout, start: number): Logic | undefined {
  const effort = playByLogic(started(layout, start));
  return effort && levelOfEffort(effort);
}

/**
 * A game to practise on, in the mode that its layout really has. A loss under strict rules moves the mines, and another
 * program's no-guess board may have forgiven guesses, so logic may no longer clear it.
 */
export function withTrueMode(game: Game): Game {
  const { rules, layout } = game;
  const start = startSquare(game);
  if (!rules.noGuess || !layout || start === undefined) return game;
  const level = logicOf(layout, start);
  return { ...game, rules: { ...rules, noGuess: level !== undefined, logic: rules.logic && level } };
}

/** The positions in which nothing below the board's level proves anything, with their known mines flagged. */
function hardPositions(layout: Layout, start: number, logic: Logic): Uint8Array[] {
  const knowledge = started(layout, start);
  const numbers = numbersOf(layout);
  const positions: Uint8Array[] = [];
  const note = (): void => {
    if (positions.length * numbers.length >= SQUARES_TO_EXAMINE) return;
    const stateOf = (square: number): number => knowledge.state[knowledge.spotOf(square)];
    positions.push(
      numbers.map((number, square) =>
        stateOf(square) === OPEN ? number : stateOf(square) === PROVED_MINE ? FLAG : HIDDEN,
      ),
    );
  };
  if (logic === 'medium') knowledge.propagate(true, note);
  else playByLogic(knowledge, logic, note);
  return positions;
}

function hardnessOf({ finding }: Proof): number {
  return 100 * finding.steps.length + TECHNIQUES.indexOf(finding.technique);
}

/** An easy board has no hardest step: single numbers are all that it takes. */
export function logicOfGame(game: Game): { level: Logic; hardestStep?: Verdict } | undefined {
  const { layout } = game;
  const start = startSquare(game);
  const level = layout && start !== undefined ? logicOf(layout, start) : undefined;
  // A loss under strict rules moves the mines, and may leave them at another level than was dealt.
  const dealt = game.rules.logic;
  if (dealt && dealt !== level) return { level: dealt };
  if (!layout || start === undefined || !level) return undefined;
  const steps = hardPositions(layout, start, level).flatMap((seen) => {
    const prover = new Prover(layout, seen, mineProbabilities(positionOf(layout, seen)));
    return prover.certain(0).length > 0 ? { seen, proof: prover.nextStep(start) } : [];
  });
  const hardest = steps.sort((a, b) => hardnessOf(b.proof) - hardnessOf(a.proof)).at(0);
  return {
    level,
    hardestStep: hardest && {
      ...hardest,
      square: hardest.proof.square,
      grade: { kind: 'sound', reason: 'proved' },
    },
  };
}
