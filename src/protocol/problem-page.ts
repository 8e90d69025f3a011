import * as v from 'valibot';

export interface ToProblemPage {
  type: 'problem';
  fileName: string;
  cause: string;
}

export const fromProblemPage = v.object({ type: v.picklist(['ready', 'reopen']) });
export type FromProblemPage = v.InferOutput<typeof fromProblemPage>;
