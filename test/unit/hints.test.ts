import assert from 'node:assert/strict';
import { neighbours } from '../../src/engine/grid';
import { Board } from '../../src/engine/board';
import { layoutOf } from '../../src/engine/layout';
import { gameOfPuzzle } from '../../src/engine/puzzles';
import { positionOf } from '../../src/engine/position';
import { FLAG, isOpen } from '../../src/engine/square';
import { bestStart } from '../../src/engine/starts';
import chinese from '../../l10n/bundle.l10n.zh-cn.json';
import { explainHint, generateNoGuess, generatePuzzle } from '../../src/solver';
import { findHint } from '../../src/solver/proofs/hint';
import { cardsOf, describeHint, speakHint, titleOf } from '../../src/text/hints';
import { useLanguage } from '../../src/text/language';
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
    const region = sorted(around.filter((other) => unknown.includes(other)));
    const shows = board.squares[square];
    const hidden = around.filter((other) => !isOpen(board.squares[other])).length;
    return {
      square,
      isSecond: drawing.get(square)[0].isSecond,
      shows,
      hidden,
      known,
      need: shows - known,
      region,
    };
  });
  const teams = [false, true].map((isSecond) => {
    const members = numbers.filter((number) => number.isSecond === isSecond);
    const region = sorted(new Set(members.flatMap((member) => member.region)));
    return {
      members,
      region,
      need: members.reduce((sum, { need }) => sum + need, 0),
      isReduced: members.some(({ known }) => known > 0),
    };
  });
  const settled = { mines: ofKind('mine', false), safe: ofKind('safe', false) };
  return { drawing, signed, knownMines, unknown, numbers, teams, ...settled };
}

function checkRegions({ drawing, signed, numbers, teams }) {
  teams.forEach(({ region }, index) =>
    assert.deepEqual(
      signed(({ kind, isSecond }) => kind === 'shared' || (kind === 'region' && isSecond === index > 0)),
      region,
    ),
  );
  for (const { square, need, known } of numbers)
    assert.equal(
      drawing.get(square).find(({ kind }) => kind === 'need')?.figure,
      known > 0 && need > 0 ? String(need) : undefined,
    );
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

const COUNTS = {
  en: 'one two three four five six seven eight'.split(' '),
  zh: Array.from('一两三四五六七八'),
};

/** With digits for its counts, `A` and `B` for the two teams, and `M`, `S` and `X` for mines, safe and shared squares. */
function plainWords(screen, text, counts) {
  const plain = partsOf(text).map((part) => {
    if (typeof part === 'string')
      return part.replace(
        new RegExp(`(?<![a-z])(?:${counts.join('|')})`, 'g'),
        (word) => counts.indexOf(word) + 1,
      );
    assert.ok(screen.signed(({ kind }) => kind === part.kind).length > 0, `a ${part.kind} is drawn`);
    if (part.kind !== 'number') return part.kind === 'shared' ? 'X' : part.kind.endsWith('mine') ? 'M' : 'S';
    const figures = screen.teams[Number(part.isSecond)].members.map(({ shows }) => shows);
    assert.equal(part.figure, figures.length > 3 ? '' : figures.join('·'));
    return part.isSecond ? 'B' : 'A';
  });
  return plain.join('').replace(/numbers (?=[AB])/g, '');
}

/** Each sentence must be one of these, and true of the screen. */
function checkWords(board, screen, words, isSupposed) {
  const { mines, safe, unknown, knownMines } = screen;
  const [a, b] = screen.teams;
  const left = board.size.mines - knownMines.length;
  const own = a.region.filter((square) => !b.region.includes(square)).length;
  const isSaid = (word, fact) => Boolean(word) === fact;
  const agrees = (word, count) => /these/i.test(word) === count > 1;
  const isOf = (team, word, still, need) =>
    agrees(word, team.members.length) && isSaid(still, team.isReduced) && team.need === +need;
  const isOfEach = (team, still, need) =>
    isSaid(still, team.isReduced) && team.members.every((each) => each.need === +need);
  const isFilled = ({ region, need }) => region.filter((square) => mines.includes(square)).length === need;
  const claims: [RegExp, (...groups: string[]) => boolean][] = [
    [/^This A touches no mine$/, () => a.members[0].shows === 0],
    [/^This A has all its mines$/, () => a.need === 0],
    [
      /^This A touches only (\d) hidden squares?$/,
      (count) => isOf(a, 'this', '', count) && a.members[0].hidden === +count,
    ],
    [
      /^This A has only (\d) squares? left$/,
      (count) => isOf(a, 'this', '', count) && a.region.length === +count,
    ],
    [
      /^This A needs (\d) more, with \1 squares? left$/,
      (count) => isOf(a, 'this', 'still', count) && a.region.length === +count,
    ],
    [/^(This|Together these) A (still )?needs? (\d+) mines?$/, (...groups) => isOf(a, ...groups)],
    [/^Each of these A (still )?needs (\d) mines$/, (...groups) => isOfEach(a, ...groups)],
    [
      /^The shared squares X can hold only (\d+), (?:because of|all that) (this|these) B( still needs?)?$/,
      (need, word, still) => isOf(b, word, still, need),
    ],
    [/^The squares shared with each of these B can hold only (1)$/, (need) => isOfEach(b, b.isReduced, need)],
    [
      /^(This|These) A must get (\d+) (?:mines?|(more)) from the shared squares X$/,
      (word, need, more) => isOf(a, word, more, need) && own === 0,
    ],
    [/^That is all (this|these) B (still )?needs?$/, (word, still) => isOf(b, word, still, a.need)],
    [
      /^The shared squares fill the other number(s?)$/,
      (many) => isSaid(many, b.members.length > 1) && a.need - mines.length === b.need,
    ],
    [/^They fill all the numbers$/, () => screen.numbers.every(isFilled)],
    [/^Mines left to find: (\d+)$/, (count) => left === +count],
    [/^That leaves none for the other squares$/, () => left === a.need],
    [/^The rest just fit the other squares$/, () => left - a.need === unknown.length - a.region.length],
    [
      /^So (this|these) M (is a|are|would be a|would be) mines?$/,
      (word, verb) => agrees(word, mines.length) && isSaid(/would/.test(verb), isSupposed),
    ],
    [
      /^So (this|these) S (is|are|would be) safe$/,
      (word, verb) => agrees(word, safe.length) && isSaid(/would/.test(verb), isSupposed),
    ],
    [/^Suppose that this (M were a mine|S were safe)$/, () => mines.length + safe.length === 1],
    [/^But then this A would touch too many mines$/, () => a.need < 0],
    [/^But then this A would have too little room for its mines$/, () => a.need > a.region.length],
    [
      /^But the rest would have no room$/,
      () => (b.members.length > 0 ? a.need - b.need > own : left - a.need > unknown.length - a.region.length),
    ],
    [/^(That would be too many|But that would be more mines than the board has)$/, () => a.need > left],
    [/^(That cannot be|There is no short argument, .*)$/, () => true],
  ];
  for (const sentence of words.slice(0, -1).split('. '))
    assert.ok(
      claims.some(
        ([pattern, isTrue]) => pattern.test(sentence) && isTrue(...pattern.exec(sentence).slice(1)),
      ),
      sentence,
    );
}

function inChinese(describe) {
  useLanguage({ tag: 'zh-cn', translations: chinese });
  try {
    return describe();
  } finally {
    useLanguage({ tag: 'en', translations: {} });
  }
}

const figuresIn = (words) => words.match(/\d+|\b[ABMSX]\b/g)?.sort();

describe('hints', () => {
  const kinds = new Set();

  function inspect(hint, board, layout) {
    const { steps, safe, mines } = hint.finding;
    assert.ok(
      safe.every((square) => !layout.mineAt[square]) && mines.every((square) => layout.mineAt[square]),
    );
    assert.ok([...drawingOfHint(hint, 0).keys()].every((square) => isOpen(board.squares[square])));
    steps.forEach((step, index) => {
      const screen = screenAt(board, hint, index + 1);
      const describe = () => describeHint(board.size, hint, index + 1);
      const words = plainWords(screen, describe(), COUNTS.en);
      checkRegions(screen);
      checkLogic(board, screen, step);
      checkWords(board, screen, words, step.depth > 0);
      const translated = plainWords(screen, inChinese(describe), COUNTS.zh).replace(/[ABMSX]/g, ' $& ');
      assert.deepEqual(figuresIn(translated), figuresIn(words), translated);
      assert.ok(partsOf(describe()).length <= 11, 'five signs at most');
      kinds.add(step.numbers.length > 2 && step.kind === 'teams' ? 'larger teams' : step.kind);
    });
    const last = screenAt(board, hint, steps.length);
    assert.deepEqual([last.safe, last.mines], [sorted(safe), sorted(mines)]);
    const most = hint.finding.technique.startsWith('all-') ? 20 : 50;
    for (const card of cardsOf(board.size, hint)) assert.ok(card.split(' ').length <= most, card);
  }

  it('win no-guess boards, and at every step the drawing and the words are true of the board, in both languages', () => {
    forAll(
      [seeds],
      (seed) => {
        const size = { rows: 8, columns: 9, mines: 18 };
        const layout = layoutOf(size, generateNoGuess(size, seed % 72, seed));
        assert.equal(
          followHints(layout, seed % 72, (hint, board) => inspect(hint, board, layout)),
          'won',
        );
      },
      150,
    );
    for (const kind of [
      'one-number',
      'teams',
      'larger teams',
      'long-pattern',
      'sum',
      'suppose',
      'conclusion',
    ])
      assert.ok(kinds.has(kind), kind);
  });

  it('never suppose in a puzzle', () => {
    forAll(
      [seeds],
      (seed) => {
        const game = gameOfPuzzle(generatePuzzle('hard', seed), 'hard');
        for (const board = Board.before(game); board.status === 'playing';) {
          const hint = findHint(board.size, board.squares, 0);
          inspect(hint, board, game.layout);
          assert.equal(hint.finding.steps.length, 1);
          board.play({ kind: hint.kind === 'mine' ? 'flag' : 'open', square: hint.square });
        }
      },
      6,
    );
  });

  it('argue a whole 1-2-2-1 at once, and name its numbers by the figures on screen', () => {
    assert.deepEqual(explainHint(seen(2, ['....', '1221']).position, []).cards, [
      '1-2-2-1 pattern Each of these 2·2 needs two mines. The squares shared with each of these 1·1 can hold only one. So these ✹ are mines. They fill all the numbers. So these ✓ are safe. Play It',
    ]);
    const reduced = explainHint(seen(4, ['....', '2442', '1FF1']).position, [9, 10]);
    assert.match(
      reduced.cards[0],
      /^Reduction to 1-2-2-1 Each of these 4·4 still needs two mines\. The squares shared with each of these 2·2 can hold only one\./,
    );
  });

  it('first say where to look, and then give the answer', () => {
    const { nudge, steps } = hintFor(2, ['1.1...']);
    assert.equal(
      nudge,
      'All mines: Look at the marked number (row 1, column 1). How many hidden squares does it touch?',
    );
    assert.deepEqual(steps, [
      'This 1 at row 1, column 1 touches only one hidden square. So this square (row 1, column 2) is a mine.',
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
      /^Mines left to find: 2\. Together these numbers .* need two mines\. .*\(row 1, column 4\) is safe\.$/,
    );
  });

  it('point out a provably wrong flag, and trust no flag that is not proved', () => {
    assert.match(hintFor(2, ['1F1F..']).steps[0], /\(row 1, column 4\) is safe\. Your flag is wrong/);
    assert.equal(hintFor(1, ['F1.']).kind, 'guess');
  });

  it('say when nothing is safe, with the risk of the best guess', () => {
    assert.match(
      hintFor(1, ['1.', '..']).nudge,
      /^No square is provably safe\. The best guess is this square \(row \d, column \d\), with a risk of 33%\. The chance to win from here is 33%\.$/,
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
