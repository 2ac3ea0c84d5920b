import { memoize } from '../../../base/lazy.ts';
import type { Question } from './question.ts';
import { purity, sureShare } from './shares.ts';
import type { Evidence } from './signs.ts';
import type { Block, Statement } from './statements.ts';
import { lookUpIn } from './tables.ts';

/** What a keyword is worth to a statement, by where it stands. In the statement itself it is worth 1. */
const places = { paragraph: 0.7, neighbour: 0.5, columns: 0.8, lead: 0.7, outerHeading: 0.7 };

/** The characters into a section at which its heading, and its start, have lost half of the pull that they can lose. */
const reaches = { heading: 1800, start: 250 };

/** A question for a yes or a no is about some detail, so a name for the whole subject counts for this much. */
const nameInYesOrNo = 0.25;

/** Callouts that illustrate a rule or remark on it. */
const asides = ['example', 'note', 'editor'];

/** The evidence that all of a block's statements share, and a function for what each one adds. */
type Findings = [Evidence, (statement: Statement) => Evidence];

/** Gives a function that examines each of a page's blocks for signs of the answer. It passes over one far from any keyword. */
export function examiner(
  blocks: Block[],
  question: Question,
): (block: Block, at: number) => Findings | undefined {
  const { keywords, sharesIn, weigh, cover, expectations } = question;
  const lookUp = memoize((table: Block) => lookUpIn(table, keywords));
  const forms = new Set(expectations.map(({ form }) => form));
  /** These shares, raised wherever the terms, at their worth, have more. */
  const adding = (shares: number[], terms: string[] | undefined, worth = 1): number[] =>
    terms ? sharesIn(terms).map((share, at) => Math.max(shares[at]!, worth * share)) : shares;
  const naming = memoize((name: string[]) => {
    const held = weigh(sharesIn(name));
    return held && held * purity(name, keywords);
  });
  const isNamed = memoize((name: string[]) => purity(name, keywords) === 1);
  /** Whether a label has a keyword, neither vague nor a number, that a heading lacks. */
  const addsTo = (heading: string[], label: string[]): boolean =>
    keywords.some(
      ({ weight }, at) => weight === 1 && sharesIn(label)[at]! > sureShare && !sharesIn(heading)[at],
    );

  return (block, at) => {
    const { passage, label, lead, columns, offset } = block;
    const [heading, ...outer] = block.headings;
    const nearness = 0.5 + 0.5 / (1 + offset / reaches.heading);
    const earliness = 1 / (1 + offset / reaches.start);

    let above = adding(sharesIn(label), heading?.terms ?? question.subject, nearness);
    above = adding(adding(above, columns?.terms, places.columns), lead, places.lead);
    // A section that the query names outright is named in all of its parts.
    for (const { terms } of outer) above = adding(above, terms, isNamed(terms) ? 1 : places.outerHeading);
    let around = adding(above, block.terms, places.paragraph);
    for (const other of columns ? [] : [blocks[at - 1], blocks[at + 1]])
      if (other?.headings[0] === heading) around = adding(around, other?.terms, places.neighbour);
    if (heading && !around.some(Boolean)) return undefined;

    const section = heading ? naming(heading.terms) : 0;
    // Some keywords may name a section further up, and the rest one of its labels.
    const chosenIn = outer.find(({ terms }) => isNamed(terms) && addsTo(terms, label))?.terms;
    const named = Math.max(
      naming(label),
      nearness * section,
      lead ? places.lead * naming(lead) : 0,
      chosenIn ? naming(chosenIn) : 0,
    );
    const shared: Evidence = {
      headed: cover(adding(sharesIn(heading?.terms), chosenIn)),
      named: named * (forms.has('allowed') ? nameInYesOrNo : 1),
      labelled: label.every((term) => question.subject.includes(term)) ? 0 : purity(label, keywords),
      sectionStart: section * earliness,
      opening: heading ? 0 : question.breadth * earliness,
      length: Math.log(1 + block.terms.length),
    };
    if (passage.kind === 'heading') shared.bareHeading = 1;
    if (passage.callout) shared[asides.includes(passage.callout) ? 'aside' : 'callout'] = 1;
    if (passage.kind === 'row' && columns) {
      shared.lookedUp = Number(lookUp(columns)(passage.cells));
      const name = sharesIn(label);
      if (name.some(Boolean))
        shared.cell = Math.max(...sharesIn(columns.terms).map((share, at) => (name[at] ? 0 : share)));
      shared.rowForPrice = Number(forms.has('price'));
      shared.rowForMeaning = Number(forms.has('meaning'));
    }

    function ofStatement(statement: Statement): Evidence {
      const { text, terms } = statement;
      const own: Evidence = {
        nearby: weigh(adding(around, terms)),
        stated: cover(adding(above, terms)),
        topic: sharesIn(terms).some(Boolean) ? weigh(sharesIn(terms.slice(0, 3))) : 0,
        first: Number(statement === block.statements[0]),
        figure: Number(/\d/.test(text)),
        bold: Number(statement.isStressed),
        example: Number(statement.isExample),
      };
      // A cell's unit is often in its column's head.
      const wording = columns ? `${text} ${columns.statements[0]!.text}` : text;
      for (const { form, answer } of expectations) own[form] = Number(answer.test(wording));
      return own;
    }
    return [shared, ofStatement];
  };
}
