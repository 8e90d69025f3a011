import assert from 'node:assert/strict';
import { neighbours } from '../../src/engine/grid';
import { layoutOf } from '../../src/engine/layout';
import { positionOf } from '../../src/engine/position';
import { FLAG, isOpen } from '../../src/engine/square';
import { bestStart } from '../../src/engine/starts';
import { generateNoGuess } from '../../src/solver';
import { findHint } from '../../src/solver/proofs/hint';
import { describeHint, speakHint, titleOf } from '../../src/text/hints';
import { partsOf } from '../../src/text/signs';
import { drawingOfHint } from '../../webview/hints/drawing';
import { undealt } from '../support/boards';
import { followHints, forEachFit, seen } from '../support/positions';
import { forAll, seeds } from '../support/properties';

function hintFor(mines, rows, near = 0) {
  const { size, squares } = seen(mines, rows);
  const hint = findHint(size, squares, near);
  const [nudge, ...steps] = [0, ...(hint.finding?.steps ?? []).map((_, index) => index + 1)].map((step) =>
    speakHint(size, hint, step),
  );
  return { ...hint, title: titleOf(hint), nudge, steps };
}

const sorted = (squares) => [...squares].sort((a, b) => a - b);

/** What a player can read off the screen at one step: the board, and the signs on it. Nothing of the solver's is used. */
function screenAt(board, hint, step) {
  const drawing = drawingOfHint(hint, step);
  const signed = (wanted) =>
    sorted([...drawing].filter(([, signs]) => signs.some(wanted)).map(([square]) => square));
  const ofKind = (kind, isEarlier) =>
    signed((sign) => sign.kind.endsWith(kind) && sign.isEarlier === isEarlier);
  const flags = [...board.squares.keys()].filter((square) => board.squares[square] === FLAG);
  const [knownMines, knownSafe] = [[...flags, ...ofKind('mine', true)], ofKind('safe', true)];
  const unknown = [...board.squares.keys()].filter(
    (square) => !isOpen(board.squares[square]) && !knownMines.includes(square) && !knownSafe.includes(square),
  );
  const numbers = signed(({ kind }) => kind === 'number').map((square) => {
    const around = neighbours(board.size, square);
    const known = around.filter((other) => knownMines.includes(other)).length;
    const { letter } = drawing.get(square)[0];
    const region = sorted(around.filter((other) => unknown.includes(other)));
    return {
      square,
      letter,
      shows: board.squares[square],
      known,
      need: board.squares[square] - known,
      region,
    };
  });
  numbers.sort((a, b) => a.letter.localeCompare(b.letter));
  const settled = { mines: ofKind('mine', false), safe: ofKind('safe', false) };
  return { drawing, signed, knownMines, unknown, numbers, ...settled };
}

function checkRegions({ drawing, signed, numbers }) {
  for (const { square, letter, region, need, known } of numbers) {
    const isItsShade = (sign) => ['region', 'shared'].includes(sign.kind) && sign.letter.includes(letter);
    assert.deepEqual(signed(isItsShade), region);
    const badge = drawing.get(square).find(({ kind }) => kind === 'need')?.figure;
    assert.equal(badge, known > 0 && need >= 0 ? String(need) : undefined);
  }
}

/** By brute force: the step's own numbers, and the count of mines if it names that, allow nothing else. */
function checkLogic(board, { numbers, unknown, knownMines, mines, safe }, { kind, count }) {
  if (['suppose', 'conclusion', 'exhaustive', 'given'].includes(kind)) return;
  const position = positionOf(board.size, board.squares);
  const squares = [...new Set(numbers.flatMap(({ region }) => region))];
  const others = unknown.filter((square) => !squares.includes(square));
  const clues = numbers.map(({ square }) => square);
  let fits = 0;
  forEachFit(position, squares, clues, new Set(knownMines), (laid) => {
    const rest = position.mines - laid.size;
    if (count && (rest < 0 || rest > others.length)) return;
    fits++;
    for (const square of mines)
      assert.ok(others.includes(square) ? count && rest === others.length : laid.has(square));
    for (const square of safe) assert.ok(others.includes(square) ? count && rest === 0 : !laid.has(square));
  });
  // A step that settles nothing shows that a supposition fails.
  assert.equal(fits > 0, mines.length + safe.length > 0);
}

/** Every figure in a step's words must be one that this finds true of the screen. */
function checkWords(board, screen, text) {
  const { numbers, mines, safe, unknown, knownMines } = screen;
  const [first, second] = numbers;
  const numberOf = (letter) => numbers.find((number) => number.letter === letter);
  const own = () => first.region.filter((square) => !second.region.includes(square)).length;
  const outside = unknown.filter((square) => !numbers.some(({ region }) => region.includes(square))).length;
  let rest = partsOf(text)
    .map((part) => {
      if (typeof part === 'string') return part;
      if (part.kind === 'number') assert.equal(Number(part.figure), numberOf(part.letter).shows);
      assert.ok(
        !part.spoken || screen.signed(({ kind }) => kind === part.kind).length > 0,
        `a ${part.kind} is drawn`,
      );
      return { number: `<${part.letter}>`, need: part.figure }[part.kind] ?? '';
    })
    .join('');
  assert.doesNotMatch(rest, /\b(row|column)\b/);
  const claims: [RegExp, (letter) => number[]][] = [
    [/<(\w?)> needs (\d) mine/g, (letter) => [numberOf(letter).shows - 10 * numberOf(letter).known]],
    [
      /<(\w?)> (?:has|would have) (\d) of its mines, (?:so it needs|and need) (\d)/g,
      (letter) => [numberOf(letter).known, numberOf(letter).need],
    ],
    [/<(\w?)> would touch (\d)/g, (letter) => [numberOf(letter).known]],
    [/()(?:has|room for) only (\d)/g, () => [first.region.length]],
    [/()holds? at most (\d)/g, () => [second.need]],
    [/()leaves (\d) mines? for the (?:only|\d) other squares? of/g, () => [first.need - second.need]],
    [/()could get only (\d)/g, () => [second.need + own()]],
    [/()left to find: (\d+)/g, () => [board.size.mines - knownMines.length]],
    [/()still need [\d +]+ = (\d+)/g, () => [numbers.reduce((sum, { need }) => sum + need, 0)]],
    [/()leaves (\d+) mines? for the (?:only|\d+) other/g, () => [outside]],
    [/()could hold only (\d+)/g, () => [outside]],
    [/()these (\d+) squares +(?:are|would be) mines/g, () => [mines.length]],
    [/()these (\d+) squares +(?:are|would be) safe/g, () => [safe.length]],
    [/()The other half of this 1-2-.*s\./g, () => []],
  ];
  for (const [pattern, truth] of claims)
    rest = rest.replace(pattern, (claim, letter, ...groups) => {
      assert.deepEqual(groups.slice(0, -2).map(Number), truth(letter), claim);
      return '';
    });
  assert.doesNotMatch(rest, /\d/, 'no figure is left unchecked');
}

describe('hints', () => {
  it('win no-guess boards, and at every step the drawing and the words are true of the board', () => {
    const kinds = new Set();
    const inspect = (layout) => (hint, board) => {
      const { steps, safe, mines } = hint.finding;
      assert.ok(
        safe.every((square) => !layout.mineAt[square]) && mines.every((square) => layout.mineAt[square]),
      );
      assert.ok([...drawingOfHint(hint, 0).keys()].every((square) => isOpen(board.squares[square])));
      steps.forEach((step, index) => {
        const screen = screenAt(board, hint, index + 1);
        checkRegions(screen);
        checkLogic(board, screen, step);
        checkWords(board, screen, describeHint(board.size, hint, index + 1));
        kinds.add(step.kind);
      });
      const last = screenAt(board, hint, steps.length);
      assert.deepEqual([last.safe, last.mines], [sorted(safe), sorted(mines)]);
    };
    forAll(
      [seeds],
      (seed) => {
        const size = { rows: 8, columns: 9, mines: 18 };
        const layout = layoutOf(size, generateNoGuess(size, seed % 72, seed));
        assert.equal(followHints(layout, seed % 72, inspect(layout)), 'won');
      },
      150,
    );
    for (const kind of ['one-number', 'two-numbers', 'sum', 'suppose', 'too-many', 'too-few', 'conclusion'])
      assert.ok(kinds.has(kind), kind);
  });

  it('first say where to look, and then give the answer', () => {
    const { nudge, steps } = hintFor(2, ['1.1...']);
    assert.equal(
      nudge,
      'All mines: Look at the marked number (row 1, column 1). How many hidden squares does it touch?',
    );
    assert.deepEqual(steps, [
      'The 1 at row 1, column 1 needs 1 mine. It has only 1 square left for that. So this square (row 1, column 2) is a mine.',
    ]);
  });

  it('give every square that one deduction settles', () => {
    const { finding } = hintFor(4, ['00000', '11111', '..1..', '.....', '.....'], 12);
    assert.deepEqual(finding.safe, [16, 17, 18]);
  });

  it('stay near the player', () => {
    assert.deepEqual(
      [0, 9].map((near) => hintFor(3, ['1F1....1F1'], near).square),
      [3, 6],
    );
  });

  it('name the patterns', () => {
    assert.equal(hintFor(2, ['.....', '11...', '.....']).title, 'Hole');
    assert.equal(hintFor(2, ['....', '111.']).title, '1-1 pattern');
    assert.equal(hintFor(2, ['...', '121']).title, '1-2-1 pattern');
    assert.equal(hintFor(2, ['....', '1221']).title, '1-2-2-1 pattern');
    assert.equal(hintFor(5, ['01F10', '12321', '.....', '.....'], 7).title, 'Reduction to 1-2-1');
  });

  it('show the counting where only the mine count helps', () => {
    assert.match(
      hintFor(2, ['.1...1.']).steps[0],
      /^Mines left to find: 2\..* 1 \+ 1 = 2\. .*\(row 1, column 4\) is safe\.$/,
    );
  });

  it('point out a provably wrong flag, and trust no flag that is not proved', () => {
    assert.match(hintFor(2, ['1F1F..']).steps[0], /\(row 1, column 4\) is safe\. A flag there is wrong/);
    assert.equal(hintFor(1, ['F1.']).kind, 'guess');
  });

  it('say when nothing is safe, with the risk of the best guess', () => {
    assert.match(
      hintFor(1, ['1.', '..']).nudge,
      /^No square is provably safe\. The best guess is this square \(row \d, column \d\), with a risk of 33%\.$/,
    );
  });

  it('start in a corner if the first click is merely safe, and further in if it opens an area', () => {
    const startOf = (size, firstClick) => bestStart(undealt(size, { firstClick }).rules);
    const [beginner, expert] = [
      { rows: 8, columns: 8, mines: 10 },
      { rows: 16, columns: 30, mines: 99 },
    ];
    assert.deepEqual(
      [startOf(expert, 'safe'), startOf(beginner, 'opening'), startOf(expert, 'opening')],
      [0, 2 * 8 + 2, 3 * 30 + 3],
    );
  });
});
