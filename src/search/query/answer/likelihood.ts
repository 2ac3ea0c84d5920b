import { memoize } from '../../../base/lazy.ts';
import type { Question } from './question.ts';
import { isInOrder, purity } from './shares.ts';
import type { Block, Statement } from './statements.ts';
import { lookUpIn } from './tables.ts';

/** What a keyword is worth to a statement, by where it stands. In the statement itself it is worth 1. */
const places = { paragraph: 0.65, next: 0.5, heading: 1.5, outerHeading: 0.9, columns: 0.8, summary: 0.25 };

/** What else adds to a statement's score, or takes from it. */
const points = {
  /** For a keyword that is both in the statement and over it. */
  twice: 0.25,
  inOrder: 0.15,
  /** For a heading or label that is only keywords. */
  named: 0.7,
  /** For the start of the page, if the question is broad. */
  opening: 0.33,
  number: 0.1,
  bold: 0.07,
  startOfParagraph: 0.05,
  /** For a row that is named, in a table with a column that is too. */
  cell: 0.1,
  lookedUp: 0.75,
  /** For a named row of which no column is asked, if the text explains the same name. */
  explained: -0.5,
  bareHeading: -0.55,
  aside: -0.7,
  callout: -0.1,
};

/** Callouts that illustrate a rule or remark on it, and so repeat its words without stating it. */
const asides = ['example', 'note', 'editor'];

/** The characters into a section at which its heading, or the start of the page, has lost half of its pull. */
const reaches = { heading: 1800, opening: 300 };

/** A score that is higher by 1 / `sharpness` makes a statement e times as likely. */
const sharpness = 14;

/** How likely each statement of a page is to be the answer, where the likeliest has 1. */
export function likelihoods(blocks: Block[], question: Question): Map<Statement, number> {
  const scoreRow = rowScorer(blocks, question);
  const scores = blocks.flatMap((block, at) => {
    const scoreWords = wordScorer(block, blocks[at + 1], question);
    const common = standing(block, question) + scoreRow(block);
    return block.statements
      .filter(({ terms }) => terms.length)
      .map((statement) => ({ statement, score: common + scoreWords(statement) + weightiness(statement) }));
  });
  const best = scores.reduce((most, { score }) => Math.max(most, score), -Infinity);
  return new Map(scores.map(({ statement, score }) => [statement, Math.exp(sharpness * (score - best))]));
}

/** Scores a block's statements by the keywords in and around them. */
function wordScorer(
  { terms, label, headings: [heading, ...outer], columns, offset }: Block,
  next: Block | undefined,
  { keywords, subject, sharesIn, weigh }: Question,
): (statement: Statement) => number {
  const nearness = 0.5 + 0.5 / (1 + offset / reaches.heading);
  const bestOf = (...sources: [terms: string[] | undefined, worth: number][]): number[] =>
    keywords.map((_, at) => Math.max(...sources.map(([terms, worth]) => worth * sharesIn(terms)[at]!)));
  const above = bestOf(
    heading ? [heading.terms, places.heading * nearness] : [subject, places.summary * nearness],
    [columns?.terms, places.columns],
    ...outer.map(({ terms }): [string[], number] => [terms, places.outerHeading]),
  );
  const within = bestOf([label, 1], [terms, places.paragraph]);
  const after = bestOf([columns || next?.passage.kind === 'heading' ? undefined : next?.terms, places.next]);
  const naming = (name: string[] = []): number => {
    const held = weigh(sharesIn(name));
    return held && held * purity(name, keywords);
  };
  const named = points.named * Math.max(naming(label), nearness * naming(heading?.terms));

  return ({ terms }) => {
    const held = sharesIn(terms).map((share, at) => {
      const own = Math.max(share, within[at]!);
      const order = share && isInOrder(terms, keywords, at) ? points.inOrder : 0;
      return Math.max(own, above[at]!, after[at]!) + points.twice * Math.min(own, above[at]!) + order;
    });
    return named + weigh(held);
  };
}

/** Scores a row by how the query would look something up in its table. */
function rowScorer(blocks: Block[], { keywords, sharesIn }: Question): (block: Block) => number {
  const lookUp = memoize((table: Block) => lookUpIn(table, keywords));
  const explained = new Set(blocks.filter(({ columns }) => !columns).map(({ label }) => label.join()));
  return ({ passage, columns, label }) => {
    if (!columns || passage.kind !== 'row') return 0;
    const lookedUp = lookUp(columns)(passage.cells) ? points.lookedUp : 0;
    if (!sharesIn(label).some(Boolean)) return lookedUp;
    const asked = Math.max(...sharesIn(columns.terms).map((share, at) => (sharesIn(label)[at] ? 0 : share)));
    return lookedUp + (asked ? points.cell * asked : explained.has(label.join()) ? points.explained : 0);
  };
}

/** What a block's place in the page says, whatever its words. */
function standing({ passage: { kind, callout }, headings, offset }: Block, { breadth }: Question): number {
  const opening = headings.length ? 0 : (points.opening * breadth) / (1 + offset / reaches.opening);
  const remark = callout ? (asides.includes(callout) ? points.aside : points.callout) : 0;
  return opening + remark + (kind === 'heading' ? points.bareHeading : 0);
}

/** A rule's gist tends to have a figure, to be in bold, or to come first. */
function weightiness(statement: Statement): number {
  return (
    (/\d/.test(statement.text) ? points.number : 0) +
    (statement.isStressed ? points.bold : 0) +
    (statement === statement.block.statements[0] ? points.startOfParagraph : 0)
  );
}
