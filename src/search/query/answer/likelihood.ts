import { examiner } from './evidence.ts';
import type { Question } from './question.ts';
import { scoreOf } from './signs.ts';
import type { Block, Statement } from './statements.ts';

/** How likely each statement of a page is to be the answer, where the likeliest has 1. */
export function likelihoods(blocks: Block[], question: Question): Map<Statement, number> {
  const examine = examiner(blocks, question);
  const scores = blocks.flatMap((block, at) => {
    const findings = examine(block, at);
    if (!findings) return [];
    const [ofBlock, ofStatement] = findings;
    const common = scoreOf(ofBlock);
    return block.statements
      .filter(({ terms }) => terms.length)
      .map((statement) => ({ statement, score: common + scoreOf(ofStatement(statement)) }));
  });
  const best = scores.reduce((most, { score }) => Math.max(most, score), -Infinity);
  return new Map(scores.map(({ statement, score }) => [statement, Math.exp(score - best)]));
}
