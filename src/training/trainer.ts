import pLimit from 'p-limit';
import { randomId } from '../base/ids';
import { Signal } from '../base/signal';
import { FLAG, HIDDEN, isOpen } from '../engine/square';
import type { Technique } from '../engine/techniques';
import type { WindowGames } from '../library/window';
import type { GameServices } from '../play/services';
import type { Gesture } from '../protocol/game-page';
import type { ExerciseAction, ExerciseView, LessonId, Overview, Place, Topic } from '../protocol/learn-page';
import type { StoredMiss, TrainingEvent, TrainingLog } from '../storage/training-log';
import { Exercise } from './exercise';
import { LESSON_IDS } from './lessons';
import { techniquesAfter, waitingMisses } from './schedule';

/** Only this many of the latest games are looked through for what was missed. */
const RECENT_GAMES = 20;

/** The course and the drills of one window: where the player is in them, and what comes next. */
export class Trainer {
  readonly changed = new Signal();
  readonly finishedLesson = new Signal<LessonId>();
  private readonly log: TrainingLog;
  private place: Place = { kind: 'overview' };
  private current?: { exercise: Exercise; missId?: string; isLogged?: boolean };
  /** The positions and techniques that are due, but that the player has passed over on this visit. */
  private readonly skipped = new Set<string>();
  private hasEntered = false;
  private readonly queue = pLimit(1);

  constructor(private readonly services: GameServices & Pick<WindowGames, 'storage' | 'library'>) {
    this.log = services.storage.training;
  }

  get view(): Overview | ExerciseView {
    return this.current ? { ...this.current.exercise.view, place: this.place } : this.overview;
  }

  private get overview(): Overview {
    const { events } = this.log;
    const now = this.services.time.date();
    const done = new Set(events.map((event) => (event.type === 'lesson' ? event.lesson : undefined)));
    return {
      kind: 'overview',
      lessons: LESSON_IDS.map((id, index) => ({
        id,
        isBasic: index <= LESSON_IDS.indexOf('whole-board'),
        isDone: done.has(id),
      })),
      techniques: techniquesAfter(events, now),
      ownPositions: waitingMisses(events, now).length,
    };
  }

  go(place: Place): Promise<void> {
    this.hasEntered = true;
    return this.inTurn(async () => {
      this.skipped.clear();
      await this.services.storage.migration.runIfShort();
      await this.log.refresh();
      await this.enter(place);
    });
  }

  /** For a page that has loaded. After a reload, only the page knows where the player was. */
  resume(place: Place = { kind: 'overview' }): Promise<void> {
    return this.hasEntered ? this.inTurn(() => Promise.resolve()) : this.go(place);
  }

  /** Takes in what other windows have practised, and what the latest games have missed. */
  async catchUp(): Promise<void> {
    const games = (await this.services.library.finished()).filter(({ unclaimedNames }) => !unclaimedNames);
    await this.log.refresh();
    for (const { id } of games.slice(-RECENT_GAMES)) await this.lookThrough(id);
    if (!this.current) this.changed.fire();
  }

  play(exerciseId: string, gesture: Gesture, square: number): Promise<void> {
    return this.inExercise(exerciseId, (exercise) => exercise.play(gesture, square));
  }

  perform(exerciseId: string, action: ExerciseAction): Promise<void> {
    return this.inExercise(exerciseId, async (exercise) => {
      if (action === 'hint') await exercise.hint();
      else if (action === 'followHint') await exercise.followHint();
      else if (action === 'previousHintStep') exercise.stepHint(-1);
      else await this.goOn(exercise);
    });
  }

  /** What the player does is handled in order, though each step may wait for the worker. */
  private inTurn(work: () => Promise<void>): Promise<void> {
    return this.queue(() => work().finally(() => this.changed.fire()));
  }

  private inExercise(id: string, work: (exercise: Exercise) => Promise<void>): Promise<void> {
    return this.inTurn(async () => {
      if (this.current?.exercise.id !== id) return;
      await work(this.current.exercise);
      this.logProgress();
    });
  }

  private logProgress(): void {
    const { current } = this;
    if (!current || current.isLogged) return;
    const { topic, result, isDone } = current.exercise;
    const stamp = { id: randomId(), at: this.services.time.date() };
    let event: TrainingEvent | undefined;
    if (topic.kind === 'lesson') event = isDone ? { ...stamp, type: 'lesson', lesson: topic.id } : undefined;
    else
      event = result && {
        ...stamp,
        type: 'answer',
        technique: topic.technique,
        result,
        missId: current.missId,
      };
    if (!event) return;
    current.isLogged = true;
    this.log.add(event);
    if (topic.kind === 'lesson') this.finishedLesson.fire(topic.id);
  }

  private goOn({ topic, result }: Exercise): Promise<void> {
    if (topic.kind !== 'lesson' && !result) this.skipped.add(this.current?.missId ?? topic.technique);
    return this.enter(this.placeAfter(topic));
  }

  private placeAfter(topic: Topic): Place {
    // Fresh boards of its technique follow what a game missed.
    if (topic.kind !== 'lesson')
      return this.place.kind === 'missed' ? { kind: 'drills', technique: topic.technique } : this.place;
    const id = LESSON_IDS.at(topic.number);
    return id ? { kind: 'lesson', id } : { kind: 'overview' };
  }

  private async enter(place: Place): Promise<void> {
    const current = await this.exerciseAt(place);
    this.place = current ? place : { kind: 'overview' };
    this.current = current;
  }

  private async exerciseAt(place: Place): Promise<Trainer['current']> {
    if (place.kind === 'drills') return { exercise: await this.drill(place.technique) };
    if (place.kind === 'missed') {
      await this.lookThrough(place.gameId);
      const game = this.log.events.find(({ id }) => id === place.gameId);
      const first = game?.type === 'game' ? game.misses.at(0) : undefined;
      return first && this.ownPosition(first);
    }
    if (place.kind === 'lesson') {
      const index = this.overview.lessons.findIndex(({ id, isDone }) =>
        place.id ? id === place.id : !isDone,
      );
      const topic = {
        kind: 'lesson',
        id: LESSON_IDS[index],
        number: index + 1,
        count: LESSON_IDS.length,
      } as const;
      return index < 0 ? undefined : { exercise: Exercise.ofLesson(topic, this.services.work) };
    }
    if (place.kind === 'overview') return undefined;
    const miss = waitingMisses(this.log.events, this.services.time.date()).find(
      ({ id }) => !this.skipped.has(id),
    );
    if (miss) return this.ownPosition(miss);
    const due = this.overview.techniques.find(
      ({ isDue, technique }) => isDue && !this.skipped.has(technique),
    );
    return due && { exercise: await this.drill(due.technique) };
  }

  private async drill(technique: Technique): Promise<Exercise> {
    const { work } = this.services;
    const { size, squares } = await work.run('dealDrill', [technique, this.services.seed()]);
    return Exercise.ofPosition({ kind: 'drill', technique }, size, squares, work);
  }

  private ownPosition({ id, technique, cause, size, squares, square }: StoredMiss): Trainer['current'] {
    const states = Uint8Array.from(squares, (digit) => parseInt(digit, 16));
    const topic = { kind: 'own', technique, cause, square } as const;
    return { exercise: Exercise.ofPosition(topic, size, states, this.services.work), missId: id };
  }

  private async lookThrough(id: string): Promise<void> {
    const { library, work } = this.services;
    const game = this.log.has(id) ? undefined : await library.find(id);
    if (!game) return;
    const misses = (await work.run('missesIn', [game])).map(({ move, squares, ...miss }) => ({
      ...miss,
      id: `${id}-${move}`,
      // A question mark says nothing, and would only be in the way of an answer.
      squares: Array.from(squares, (state) =>
        (isOpen(state) || state === FLAG ? state : HIDDEN).toString(16),
      ).join(''),
    }));
    this.log.add({ type: 'game', id, at: game.playedAt, misses });
  }
}
