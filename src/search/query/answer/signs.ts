import type { Form } from '../../language/question-forms.ts';

/** For a statement that holds what this form of question expects. */
const formPoints: Record<Form, number> = {
  time: 3.1,
  price: 0.1,
  distance: 4.3,
  amount: 1.9,
  dice: 1,
  allowed: 1.6,
  denied: 1,
  condition: 1.6,
  meaning: 0.8,
};

/**
 * The signs that a statement answers a question, and what each adds to the logarithm of its likelihood. They were
 * fitted together to `test/search/questions/`, so that the answer is on the screen that they choose.
 */
const points = {
  ...formPoints,
  /** For the keywords in it, over it, or in the text around it. */
  nearby: 9.3,
  /** For those in it or over it. */
  stated: 3.8,
  /** For those among its first words. */
  topic: 1.8,
  /** For those in its heading. */
  headed: 3.7,
  /** For a heading or label that is only keywords, by their weight. */
  named: 5.5,
  /** For a label that is only keywords, however slight. */
  labelled: 1.6,
  /** For the start of a section that is named. */
  sectionStart: 2.4,
  /** For the start of the page, if the question is broad. */
  opening: 2.3,
  /** For the row that a number in the query picks. */
  lookedUp: 8.1,
  /** For a row that is named, in a table with a column that is too. */
  cell: 0.8,
  // For any row, if the question is what something costs, or what it is or does.
  rowForPrice: 2.9,
  rowForMeaning: -2.6,
  /** For the logarithm of its paragraph's length. */
  length: 0.9,
  // A rule's gist tends to come first in its paragraph, to have a figure, or to be in bold.
  first: 0.9,
  figure: 0.5,
  bold: 0.3,
  // These repeat a rule's words without stating it.
  bareHeading: -5.2,
  example: -2.8,
  aside: -9.7,
  callout: -2,
};

type Sign = keyof typeof points;

/** How strong each sign is for a statement. All but `length` run from 0 to 1. */
export type Evidence = Partial<Record<Sign, number>>;

export function scoreOf(evidence: Evidence): number {
  let score = 0;
  for (const sign of Object.keys(evidence) as Sign[]) score += points[sign] * evidence[sign]!;
  return score;
}
