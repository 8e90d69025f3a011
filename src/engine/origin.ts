// What a game's moves do not tell, but decides what it counts for. It is stored and exported with the game.

/** Where the board came from. The player could already know any board that was not dealt, but for a day's at its first attempt. */
export const ORIGINS = ['dealt', 'file', 'code', 'practice', 'daily'] as const;
export type Origin = (typeof ORIGINS)[number];

export const ASSISTS = ['hint', 'odds', 'copied', 'autoFlag'] as const;
export type Assist = (typeof ASSISTS)[number];
