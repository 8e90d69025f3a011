// What is due, and how sure the player is of each technique. It all follows from the log, so nothing else is stored.
import { createEmptyCard, fsrs, Rating, type Card, type Grade } from 'ts-fsrs';
import { TECHNIQUES, type Technique } from '../engine/techniques';
import type { Overview, Sureness } from '../protocol/learn-page';
import { inOrderOfDate } from '../records/order';
import type { StoredMiss, TrainingEvent } from '../storage/training-log';

/** Older positions have still counted against their technique, but do not pile up. */
const MOST_WAITING = 10;
/** A card's stability is the days after which one in ten answers would be missed. */
const LEAST_STABILITY = { growing: 1, sure: 7 };
const RATINGS = { right: Rating.Good, helped: Rating.Hard, missed: Rating.Again } as const;

function surenessOf(card: Card | undefined): Sureness {
  if (!card) return 'new';
  if (card.stability >= LEAST_STABILITY.sure) return 'sure';
  return card.stability >= LEAST_STABILITY.growing ? 'growing' : 'shaky';
}

/** Each miss in a game counts as a missed drill of its technique. What is dated in the future counts for nothing. */
export function techniquesAfter(events: TrainingEvent[], now: number): Overview['techniques'] {
  const scheduler = fsrs({ enable_fuzz: false });
  const cards = new Map<Technique, Card>();
  const rate = (technique: Technique, at: number, rating: Grade): void =>
    void cards.set(technique, scheduler.next(cards.get(technique) ?? createEmptyCard(at), at, rating).card);
  for (const event of events.filter(({ at }) => at <= now).sort((a, b) => a.at - b.at)) {
    if (event.type === 'answer') rate(event.technique, event.at, RATINGS[event.result]);
    if (event.type === 'game')
      for (const { technique } of event.misses) rate(technique, event.at, Rating.Again);
  }
  return TECHNIQUES.map((technique) => {
    const card = cards.get(technique);
    const dueAt = card?.due.getTime();
    return { technique, sureness: surenessOf(card), dueAt, isDue: dueAt !== undefined && dueAt <= now };
  });
}

/** The positions from the player's games that have not come back yet, the latest game's first. */
export function waitingMisses(events: TrainingEvent[], now: number): StoredMiss[] {
  const answered = new Set(events.map((event) => (event.type === 'answer' ? event.missId : undefined)));
  return inOrderOfDate(events, ({ at }) => at, now)
    .toReversed()
    .flatMap((event) => (event.type === 'game' ? event.misses : []))
    .slice(0, MOST_WAITING)
    .filter(({ id }) => !answered.has(id));
}
