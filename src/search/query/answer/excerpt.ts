import { sum } from '../sum.ts';
import { quoteLength } from './marking.ts';
import type { Question } from './question.ts';
import type { Statement } from './statements.ts';

/** What a result quotes of a page. */
export interface Excerpt {
  /** The statement to mark. */
  best: Statement;
  /** It, with as much of its paragraph as a result has room for. */
  statements: Statement[];
}

/** An excerpt with less of its screen's likelihood than this doesn't stand out from the rest. */
const leastCertainty = 0.3;

const mostCandidates = 5;

/** The part of a screen that is most likely to hold the answer. */
export function bestExcerpt(
  screen: Statement[],
  likelihoods: Map<Statement, number>,
  { sharesIn }: Question,
): Excerpt | undefined {
  const likelihoodOf = (statement: Statement): number => likelihoods.get(statement) ?? 0;
  const worthOf = (statements: Statement[]): number => sum(statements.map(likelihoodOf));
  const merit = ({ best, statements }: Excerpt): number => likelihoodOf(best) + worthOf(statements);
  const [likeliest] = screen
    .filter((statement) => likelihoods.has(statement))
    .sort((a, b) => likelihoodOf(b) - likelihoodOf(a))
    .slice(0, mostCandidates)
    .map((statement) => excerptAround(statement, likelihoodOf))
    .sort((a, b) => merit(b) - merit(a));
  if (!likeliest) return undefined;
  const { best, statements } = likeliest;
  if (sharesIn(best.terms).some(Boolean) || worthOf(statements) >= leastCertainty * worthOf(screen))
    return likeliest;
  // With no word of the query to go by, nothing later in the section has more claim to be marked than its start.
  const [heading] = best.block.headings;
  const first = screen.find(({ block }) => block.headings[0] === heading && block !== heading);
  return excerptAround(first ?? best, likelihoodOf);
}

/** Grows a statement by whichever of its neighbours is likelier, for as long as one fits. */
function excerptAround(best: Statement, likelihoodOf: (statement: Statement) => number): Excerpt {
  const paragraph = best.block.statements;
  let start = paragraph.indexOf(best);
  let end = start + 1;
  for (let room = quoteLength - best.text.length; ;) {
    const [next] = [paragraph[end], paragraph[start - 1]]
      .filter((other) => other !== undefined && other.text.length <= room)
      .sort((a, b) => likelihoodOf(b!) - likelihoodOf(a!));
    if (!next) return { best, statements: paragraph.slice(start, end) };
    room -= next.text.length;
    if (next === paragraph[end]) end++;
    else start--;
  }
}
