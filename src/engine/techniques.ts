/** The ways in which numbers prove a square, from the easiest. The names are the community's. */
export const TECHNIQUES = [
  'all-mines',
  'all-safe',
  '1-1',
  '1-2',
  '1-2-1',
  '1-2-2-1',
  // One of the last four that shows only once the known mines are counted.
  'reduction',
  // A number in a pocket of the wall, whose squares all touch the number behind it.
  'hole',
  // Any other two numbers that share squares.
  'overlap',
  'chain',
  'counting',
] as const;
export type Technique = (typeof TECHNIQUES)[number];

/** Numbers that stand side by side along a wall. */
export type Pattern = Extract<Technique, `1-${string}`>;

export function hardestOf(techniques: Technique[]): Technique {
  return TECHNIQUES.findLast((technique) => techniques.includes(technique)) ?? TECHNIQUES[0];
}

/** How a game shows that a technique was missed. */
export const MISS_CAUSES = ['mistake', 'needless-guess'] as const;
export type MissCause = (typeof MISS_CAUSES)[number];
