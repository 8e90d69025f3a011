/** How a board went for the player who sent it. */
export interface Challenge {
  isWon: boolean;
  timeMs: number;
  slips: number;
  wasHelped: boolean;
}
