import type { PhrasingContent, RootContent } from 'mdast';
import type { Translate } from '../../language/wording.ts';
import { outline } from '../dialect/outline.ts';
import { readText, type Reading } from '../dialect/read.ts';
import type { SourcePage } from '../page.ts';
import { asBlock, factBlock, splitAt, textNode } from './fact.ts';
import { infobox, withoutStyling } from './infobox.ts';
import { fieldsPassage } from './markdown.ts';
import { readPassage, type Viewpoint } from './passage.ts';

/** Reads a page's text, with the infobox that its `image` and `facts` make at the top. */
export function readWithFacts(page: SourcePage, viewpoint: Viewpoint, t: Translate): Reading {
  const [body, passage] = [readText(page, viewpoint), fieldsPassage(page)];
  if (!passage) return body;
  const fields = readPassage(passage, viewpoint);
  const box = infobox(
    [],
    fields.tree.children.flatMap((node) => convert(node, t)),
  );
  const { references, components } = outline({ type: 'root', children: box }, '');
  return {
    ...joined({ ...fields, references, components }, body),
    tree: { type: 'root', children: [...box, ...body.tree.children] },
    addressings: () => [...fields.addressings(), ...body.addressings()],
    placeAt: (offset = page.bodyStart) => (offset >= passage.bodyStart ? fields : body).placeAt(offset),
  };
}

/** Two readings with their lists, counts and flags put together. */
function joined(first: Reading, second: Reading): Reading {
  const join = (a: unknown, b: unknown): unknown =>
    Array.isArray(a) ? a.concat(b) : typeof a === 'number' ? a + (b as number) : a || b;
  const keys = Object.keys(first) as (keyof Reading)[];
  return { ...second, ...Object.fromEntries(keys.map((key) => [key, join(first[key], second[key])])) };
}

/** One of the paragraphs of `fieldsPassage`. */
function convert(node: RootContent, t: Translate): RootContent[] {
  if (node.type === 'secret') {
    const blocks: RootContent[] = node.block
      ? (node.children as RootContent[])
      : [{ type: 'paragraph', children: node.children as PhrasingContent[] }];
    const children = blocks.flatMap((child) => convert(child, t));
    return children.length > 0 ? [asBlock(node, children)] : [];
  }
  if (node.type !== 'paragraph') return [];
  const [first, ...rest] = node.children;
  if (first?.type === 'secret' && rest.length === 0) return convert(first, t);
  const [name = [], ...values] = splitAt(node.children, ({ type }) => type === 'break');
  if (values.length > 0)
    return factBlock(
      name,
      values.map((value) => inWords(value, t)),
    );
  const isPicture = first?.type === 'image' || (first?.type === 'wikilink' && first.embed);
  return isPicture ? [withoutStyling({ type: 'paragraph', children: [{ ...first, isPortrait: true }] })] : [];
}

/** Obsidian writes a ticked box as `true`. */
function inWords(value: PhrasingContent[], t: Translate): PhrasingContent[] {
  const word = value.length === 1 && value[0]!.type === 'text' ? value[0]!.value.toLowerCase() : '';
  return word === 'true' ? [textNode(t('Yes'))] : word === 'false' ? [textNode(t('No'))] : value;
}
