import type { Paragraph, PhrasingContent, RootContent } from 'mdast';
import { pairTags } from '../pair-tags.ts';
import type { Reader } from '../reader.ts';
import { keepLineEnds, plainText } from '../text.ts';
import type { Value } from './fields.ts';
import { labelOf } from './labels.ts';
import { entryName, entryText } from './yaml.ts';

export const text = (value: string): PhrasingContent => ({ type: 'text', value });
export const bold = (...children: PhrasingContent[]): PhrasingContent => ({ type: 'strong', children });

const small = (words: string): PhrasingContent => ({
  type: 'element',
  tag: 'small',
  children: [text(words)],
});

export function line(part: Paragraph['part'], children: PhrasingContent[]): Paragraph[] {
  return children.length > 0 ? [{ type: 'paragraph', part, children }] : [];
}

export function joined(runs: PhrasingContent[][], joint: string): PhrasingContent[] {
  return runs
    .filter((run) => run.length > 0)
    .flatMap((run, index) => (index > 0 ? [text(joint), ...run] : run));
}

/** An item of a list, however it is written: `name` and `desc`, `[name, text]`, `name: text`, or only text. */
interface Entry {
  name?: Value | string;
  body?: Value;
  rest: Value[];
}

function entryOf(item: Value, isField: boolean): Entry {
  if (isField) return { name: item.key, body: { ...item, secret: undefined }, rest: [] };
  const [first, second] = item.parts;
  if (!first) return { body: { ...item, secret: undefined }, rest: [] };
  if (!first.key) {
    const isPair = item.parts.length === 2 && first.text;
    return isPair
      ? { name: first, body: second, rest: [] }
      : { body: { ...item, secret: undefined }, rest: [] };
  }
  const name = item.parts.find((part) => entryName.test(part.key) && part.text);
  const body = item.parts.find((part) => entryText.test(part.key));
  if (!name && !body) return { name: first.key, body: first, rest: item.parts.slice(1) };
  return { name, body, rest: item.parts.filter((part) => part !== name && part !== body) };
}

/** Longer than this, an item gets a line of its own. */
const shortLength = 30;

/** Fields that hold scores in any game, so that whole words may head them. Skills with such names make a line. */
const scoreGroups = /^(?:stats|scores|ratings|attributes|characteristics|abilities)$/i;

/** Sets values as paragraphs, and marks the secrets that are kept. */
export class Lines {
  readonly #reader: Reader;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  marked<Node extends RootContent>({ secret }: Value, nodes: Node[], block: boolean): Node[] {
    if (!secret) return nodes;
    for (const node of nodes) this.#reader.secrets.set(node, secret);
    return pairTags(nodes, block, this.#reader) as Node[];
  }

  /** A value within a line. */
  words(value: Value | undefined): PhrasingContent[] {
    if (!value) return [];
    const phrasing = (block: RootContent): PhrasingContent[] => {
      if (block.type === 'paragraph') return block.children;
      if (block.type === 'secret')
        return [{ ...block, block: false, children: block.children.flatMap(phrasing) }];
      return 'children' in block ? joined(block.children.map(phrasing), ' ') : [text(plainText(block))];
    };
    const parts = value.parts.map((part) => this.#named(entryOf(part, part.key !== ''), part));
    return this.marked(
      value,
      value.text ? joined(value.blocks().map(phrasing), ' ') : joined(parts, ', '),
      false,
    );
  }

  #nameOf({ name }: Entry): PhrasingContent[] {
    return typeof name === 'string' ? [labelOf(name)] : this.words(name);
  }

  #named(entry: Entry, item: Value): PhrasingContent[] {
    const rest = entry.rest.map((field) => this.#named(entryOf(field, true), field));
    return this.marked(item, joined([this.#nameOf(entry), this.words(entry.body), ...rest], ' '), false);
  }

  /** A label, and a value's paragraphs with the first on the label's line. */
  #labelled(part: Paragraph['part'], label: PhrasingContent[], value: Value | undefined): RootContent[] {
    if (value && !value.text && !isShort(value)) return [...line(part, label), ...this.entries(value)];
    if (!value?.text || value.secret) return line(part, joined([label, this.words(value)], ' '));
    const blocks = value.blocks().map((block) => keepLineEnds(block));
    const opening = blocks[0]?.type === 'paragraph' ? (blocks.shift() as Paragraph).children : [];
    return [...line(part, joined([label, opening], ' ')), ...blocks];
  }

  paragraphs(value: Value): RootContent[] {
    return this.#labelled('entry', [], value);
  }

  /** Each item of a list or field of a group, under no heading. */
  entries({ parts }: Value): RootContent[] {
    return parts.flatMap((item) => {
      const entry = entryOf(item, item.key !== '');
      const name = this.#nameOf(entry);
      const stop = entry.body && /[\p{L}\p{N})]$/u.test(plainText(bold(...name))) ? [text('.')] : [];
      const label = name.length > 0 ? [bold({ type: 'emphasis', children: [...name, ...stop] })] : [];
      const rest = entry.rest.flatMap((field) => this.field(field, 'detail'));
      return this.marked(item, [...this.#labelled('entry', label, entry.body), ...rest], true);
    });
  }

  /** Numbers under their names, side by side. */
  scores(scores: [name: PhrasingContent, value: Value, after?: string][]): Paragraph[] {
    const boxes = scores.map(([name, value, after]) => {
      const number = this.words({ ...value, secret: undefined });
      const children = [bold(name), text(' '), ...number, ...(after ? [text(' '), small(after)] : [])];
      return this.marked<PhrasingContent>(value, [{ type: 'element', tag: 'span', children }], false);
    });
    return line('scores', joined(boxes, ' '));
  }

  /** A field on one line if it is short, or else as a section. */
  field(field: Value, part: 'field' | 'detail' = 'field'): RootContent[] {
    const [label, value] = [bold(labelOf(field.key)), { ...field, secret: undefined }];
    const scores = value.parts.map((item) =>
      item.parts.length === 1 && !item.key ? { ...item.parts[0]!, secret: item.secret } : item,
    );
    const name = scoreGroups.test(field.key) ? /^\S{2,8}$/ : /^\S{2,4}$/;
    if (scores.length > 3 && scores.every(({ key, text }) => name.test(key) && /^.{1,9}$/.test(text)))
      return this.marked(field, this.scores(scores.map((score) => [labelOf(score.key), score])), true);
    const isSection = part === 'field' && !value.text && !isShort(value);
    return this.marked(field, this.#labelled(isSection ? 'section' : part, [label], value), true);
  }
}

/** Whether a list reads well with commas: skills and their numbers do, and attacks don't. */
function isShort({ parts }: Value): boolean {
  return parts.every((item) => {
    const { name, body, rest } = entryOf(item, item.key !== '');
    const words = body?.text.replace(/\[\[(?:[^|\]]*\|)?|\]\([^)]*\)/g, '') ?? '';
    if (rest.length > 0 || body?.parts.length) return false;
    return name
      ? /^\S{0,8}(?: \S{1,8})?$/.test(words) && /\d|^$/.test(words)
      : words.length <= shortLength && !/[,\n]/.test(words);
  });
}
