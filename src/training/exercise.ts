import { randomId } from '../base/ids';
import { Board } from '../engine/board';
import type { Move } from '../engine/game';
import type { Size } from '../engine/grid';
import { canOpen, FLAG, isOpen } from '../engine/square';
import { moveFor, movesToFollow } from '../play/gestures';
import { showsAnswer, stepAfter } from '../play/hint-steps';
import type { Gesture } from '../protocol/game-page';
import type { ExerciseView, Feedback, LessonId, Topic } from '../protocol/learn-page';
import type { LastMove } from '../protocol/snapshot';
import type { Work } from '../worker/client';
import { lessonOf, type Lesson } from './lessons';

export type ExerciseResult = 'right' | 'helped' | 'missed';

/**
 * A lesson or a drill: a board on which every move is judged before it is played, so that nothing can be lost. A
 * lesson plays the right moves, until its goal is reached. A drill has no mines laid, and one right answer ends it.
 * Calls must not overlap.
 */
export class Exercise {
  readonly id = randomId();
  isDone = false;
  /** Settled by the first answer, or by asking for it. */
  result?: ExerciseResult;
  private readonly help: ExerciseView['help'] = { hintStep: 0 };
  private wasHelped = false;
  private feedback?: Feedback;
  private lastMove?: LastMove;
  private answers = 0;

  private constructor(
    readonly topic: Topic,
    private readonly board: Board,
    private readonly work: Work,
    private readonly lesson?: Lesson,
  ) {}

  static ofLesson(topic: Extract<Topic, { kind: 'lesson' }>, work: Work): Exercise {
    const lesson = lessonOf(topic.id);
    return new Exercise(topic, lesson.board, work, lesson);
  }

  static ofPosition(topic: Topic, size: Size, squares: Uint8Array, work: Work): Exercise {
    const board = new Board(size);
    board.squares.set(squares);
    board.minesLeft -= squares.filter((state) => state === FLAG).length;
    return new Exercise(topic, board, work);
  }

  get view(): Omit<ExerciseView, 'place'> {
    const { id, topic, feedback, lastMove, isDone, toDo } = this;
    const { size, squares, minesLeft } = this.board;
    const help = { ...this.help };
    const clues = this.lesson?.clues ?? [];
    return {
      kind: 'exercise',
      id,
      topic,
      size,
      squares: squares.slice(),
      minesLeft,
      help,
      clues,
      toDo: toDo.length,
      feedback,
      lastMove,
      isDone,
    };
  }

  async play(gesture: Gesture, square: number): Promise<void> {
    const state = this.board.squares.at(square);
    if (state !== undefined) await this.answer(moveFor(gesture, square, state, {}));
  }

  /** Finds a hint, or goes on to the next step of the argument that shows. */
  async hint(): Promise<void> {
    const { board, help, topic } = this;
    if (!help.hint && !this.isDone) {
      const clues = this.lesson?.clues ?? [];
      const near = clues.at(clues.length >> 1) ?? (topic.kind === 'own' ? topic.square : 0);
      const goals = topic.kind === 'own' ? [topic.square] : clues.length > 0 ? this.toDo : [];
      help.hint = await this.work.run('findHint', [board.size, board.squares.slice(), near, goals]);
      help.hintStep = 0;
      this.feedback = undefined;
      this.wasHelped = true;
    } else {
      this.stepHint(1);
    }
  }

  stepHint(by: 1 | -1): void {
    if (!this.help.hint) return;
    this.help.hintStep = stepAfter(this.help.hint, this.help.hintStep, by);
    this.result ??= 'missed';
  }

  async followHint(): Promise<void> {
    const { hint, hintStep } = this.help;
    if (!hint) return;
    if (!showsAnswer(hint, hintStep)) this.stepHint(1);
    else if (this.isLesson('chords'))
      await this.answer({ kind: 'chord', square: this.lesson?.clues[0] ?? 0 });
    else for (const move of movesToFollow(hint, this.board.squares)) await this.answer(move);
  }

  private get toDo(): number[] {
    const { toOpen = [], toFlag = [] } = this.lesson ?? {};
    const { squares } = this.board;
    return [
      ...toFlag.filter((square) => squares[square] !== FLAG),
      ...toOpen.filter((square) => !isOpen(squares[square])),
    ];
  }

  private isLesson(id: LessonId): boolean {
    return this.topic.kind === 'lesson' && this.topic.id === id;
  }

  /** The squares that a move makes a claim about. Taking a flag off says that its square is safe. */
  private claimsOf(move: Move): { squares: number[]; saysMine: boolean } {
    const state = this.board.squares[move.square];
    if (move.kind !== 'flag') return { squares: this.board.targetsOf(move), saysMine: false };
    // A lesson's flags are all proved.
    const counts = canOpen(state) || (state === FLAG && !this.lesson);
    return { squares: counts ? [move.square] : [], saysMine: state !== FLAG };
  }

  private async answer(move: Move): Promise<void> {
    const { board } = this;
    const { squares, saysMine } = this.claimsOf(move);
    let feedback: Feedback | undefined;
    for (const square of this.isDone ? [] : squares) {
      const judgement = await this.work.run('judgeAnswer', [
        board.size,
        board.squares.slice(),
        square,
        saysMine,
      ]);
      // Only one lesson asks for a guess.
      const counted =
        'odds' in judgement && !this.isLesson('guessing')
          ? { kind: 'unproved' as const, probability: judgement.probability }
          : judgement;
      feedback = { ...counted, square, serial: ++this.answers };
      if (judgement.kind !== 'right') break;
    }
    if (!feedback) return;
    const wantsChord = this.isLesson('chords') && move.kind === 'open';
    this.feedback = feedback.kind === 'right' && wantsChord ? { ...feedback, kind: 'by-hand' } : feedback;
    const isRight = this.feedback.kind === 'right' || this.feedback.kind === 'safest-guess';
    this.result ??= isRight ? (this.wasHelped ? 'helped' : 'right') : 'missed';
    // A lesson flows on after a right move. Everywhere else, the reason is shown.
    const showsProof = this.feedback.kind !== 'by-hand' && !(isRight && this.lesson);
    this.help.hint = showsProof && 'proof' in feedback ? feedback.proof : undefined;
    this.help.hintStep = 1;
    if (isRight) this.accept(move, feedback);
  }

  private accept(move: Move, { kind, serial }: Feedback): void {
    const { board, lesson } = this;
    if (!lesson || kind === 'safest-guess') {
      this.isDone = true;
      return;
    }
    const before = board.openCount;
    board.play(move);
    this.lastMove = { ...move, serial, opened: board.openCount - before };
    this.isDone = lesson.toOpen.length + lesson.toFlag.length > 0 && this.toDo.length === 0;
  }
}
