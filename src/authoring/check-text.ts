import type { Problem } from '../base/problems.ts';
import { readCampaign } from '../campaign/read.ts';
import { checkCampaign } from '../edition/index.ts';
import { lineStartsOf } from './lines.ts';
import { suggestionFor, type Suggestion } from './suggestion.ts';

export interface TextProblem extends Problem {
  /** Its place, as an offset into the text. */
  at: number;
  suggestion?: Suggestion;
}

/** The problems that a file would have with this text in it. */
export async function checkText(root: string, file: string, text: string): Promise<TextProblem[]> {
  const problems = await checkCampaign(readCampaign(root, new Map([[file, text]])));
  const lineStarts = lineStartsOf(text);
  return problems
    .filter((problem) => problem.file === file)
    .map((problem) => {
      const at = Math.min((lineStarts[problem.line - 1] ?? text.length) + problem.column - 1, text.length);
      return { ...problem, at, suggestion: suggestionFor(problem, text, at) };
    });
}
