/** An error that the player is to be told about. It holds the facts, and `text/problems.ts` words them. */
export class CodedError<Problem extends { code: string } = { code: string }> extends Error {
  constructor(readonly problem: Problem) {
    super(problem.code);
  }
}
