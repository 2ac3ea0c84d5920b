import type { Language } from '../../language/language.ts';
import { labelIn, textOf, type Passage } from '../../page-text.ts';

/** The smallest part of a page that can answer a question: a sentence, a table's row or a heading. */
export interface Statement {
  text: string;
  terms: string[];
  /** Whether the author has put some of it in bold. */
  isStressed: boolean;
  isExample: boolean;
  block: Block;
}

/** A passage with its surroundings. */
export interface Block {
  passage: Passage;
  statements: Statement[];
  terms: string[];
  /** The terms of its label. */
  label: string[];
  /** The label of an earlier paragraph or row of its section, from which it goes on. */
  lead?: string[];
  /** The headings that it stands under, nearest first. A heading stands under itself. */
  headings: Block[];
  /** The heads of its table, if it is a row. */
  columns?: Block;
  /** The terms of each cell, if it is those heads. */
  heads?: string[][];
  opensCallout: boolean;
  /** How many characters of its section come before it. */
  offset: number;
}

/** Reads a page's passages into blocks and statements. */
export function blocksOf(passages: Passage[], language: Language): Block[] {
  let previous: Block | undefined;
  return passages.map((passage) => {
    const block: Block = {
      passage,
      statements: [],
      terms: [],
      label: language.terms(labelIn(passage)),
      lead: previous && leadOf(passage, previous),
      headings: previous?.headings ?? [],
      columns: passage.kind === 'row' ? (previous?.columns ?? previous) : undefined,
      heads: passage.kind === 'columns' ? passage.cells.map(language.terms) : undefined,
      opensCallout: Boolean(passage.callout && passage.callout !== previous?.passage.callout),
      offset: previous && passage.kind !== 'heading' ? previous.offset + textOf(previous.passage).length : 0,
    };
    if (passage.kind === 'heading')
      block.headings = [block, ...block.headings.filter((above) => depthOf(above) < passage.depth)];
    const texts = passage.kind === 'prose' ? sentencesOf(passage.text) : [textOf(passage)];
    const bold = passage.kind === 'prose' ? (passage.bold ?? []) : [];
    let end = 0;
    block.statements = texts.map((text) => {
      const start = end;
      end += text.length;
      const isStressed = bold.some((place) => place >= start && place < end);
      return { text, terms: language.terms(text), isStressed, isExample: language.isExample(text), block };
    });
    block.terms =
      texts.length > 1 ? block.statements.flatMap(({ terms }) => terms) : block.statements[0]!.terms;
    return (previous = block);
  });
}

function leadOf(passage: Passage, previous: Block): string[] | undefined {
  if (passage.kind === 'heading' || isLead(passage)) return undefined;
  return isLead(previous.passage) ? previous.label : previous.lead;
}

/** Whether a passage's label also names what follows it: bold opening words, or a row with only its first cell. */
function isLead(passage: Passage): boolean {
  if (passage.kind === 'row') return passage.cells.length > 1 && !passage.cells.slice(1).some(Boolean);
  return passage.kind === 'prose' && Boolean(passage.lead);
}

function depthOf({ passage }: Block): number {
  return passage.kind === 'heading' ? passage.depth : 0;
}

/** Anything shorter is a label or an abbreviation, and goes with what follows it. */
const shortestSentence = 30;

function sentencesOf(text: string): string[] {
  const sentences = [''];
  for (const piece of text.split(/(?<=[.!?…]["”’»)]? |[。！？])(?=[^\p{Ll}\d(])/u)) {
    if (sentences.at(-1)!.length < shortestSentence) sentences[sentences.length - 1] += piece;
    else sentences.push(piece);
  }
  return sentences;
}
