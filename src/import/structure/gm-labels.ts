import type { Paragraph, RootContent } from 'mdast';
import { findLeftover } from '../../campaign/dialect/leftovers.ts';
import type { Manuscript, Source } from '../manuscript.ts';
import { paragraph, secret } from '../nodes.ts';
import { clip, gmHeading } from '../patterns.ts';
import { lineOf, linesIn, rewrite } from '../tree.ts';
import { sectionEnd } from './outline.ts';
import { privateNameIn } from '../../language/privacy/index.ts';

/** In a printed newsletter these are usually meant for the players. */
const gmHeadingInNotes = /^\W*(?:[gd]m(?:['’]?s)?(?:[ -](?:notes?|info))?|secrets?)\W*$/i;
/** Not "GM:", which gives a credit or a line of speech, nor "Private:", which may be a rank. */
const label = /^\W{0,3}(?!(?:[gd]m|private):(?!:))(\p{L}[\p{L}'’ -]{1,25}):/iu;

type Test = (name: string) => boolean;

/** Its own name or a folder's, if that says that it is for the GM alone. */
export function privateNameOf(source: Pick<Source, 'name'>): string | undefined {
  return (
    privateNameIn(source.name)?.name ??
    /(?<![^/])(?:[\d_ .-]*(?:templates?|prep))(?=[/.])/i.exec(source.name)?.[0]
  );
}

/**
 * Hides a page, section, callout or labelled line whose name says that it is for the GM. A name is only a
 * sign, so each is reported, as is one that was left showing.
 */
export function hideNamedForGm({ tree, source, fields, doubts }: Manuscript): void {
  const saysGm: Test = (words) => {
    if (!words) return false;
    const name = clip(words, 200);
    const isHidden = gmHeading.test(name) || (source.format === 'markdown' && gmHeadingInNotes.test(name));
    if (isHidden) {
      const message = `"${clip(name, 40)}" seems meant for the GM, so it is a secret. To show it, take its <Secret> tags off.`;
      doubts.push({ message, near: name });
    } else if (gmHeadingInNotes.test(name)) {
      const message = `Players will see "${name}". If it is for you alone, put it inside <Secret> … </Secret>.`;
      doubts.push({ message, near: name });
    }
    return isHidden;
  };
  if (source.isUnpublished) fields.secret = true;
  if (fields.secret) return;
  const { title = '' } = fields;
  const isTitledSo = gmHeading.test(title) || gmHeadingInNotes.test(title);
  const name = privateNameOf(source) ?? (isTitledSo ? title : undefined);
  if (name) {
    fields.secret = true;
    const message = `The name "${name}" seems meant for the GM, so this page is secret. To show it, delete this line.`;
    doubts.push({ message, near: 'secret: true' });
    return;
  }

  tree.children = withSectionsHidden(tree.children, saysGm);
  rewrite(tree, (node, parent) => {
    if (parent.type === 'secret') return undefined;
    if (node.type === 'paragraph') return withLabelledHidden(node, saysGm);
    // What is listed under a hidden line is part of it.
    if (node.type === 'listItem' && node.children.length > 1 && isWhollySecret(node.children[0]))
      (node.children as RootContent[]) = [secret(node.children, true)];
    const [title] =
      node.type === 'callout' || (node.type === 'element' && node.tag === 'details') ? node.children : [];
    return title && saysGm(lineOf(title)) ? secret([node], true) : undefined;
  });
}

function withSectionsHidden(blocks: RootContent[], saysGm: Test): RootContent[] {
  const kept: RootContent[] = [];
  for (let at = 0; at < blocks.length;) {
    const block = blocks[at] as RootContent;
    const isForGm = saysGm(titleIn(block));
    const section = blocks.slice(at, isForGm ? sectionEnd(blocks, at) : at + 1);
    // Footnotes stand at the end of a text, whichever section they belong to.
    const { notes = [], text = [] } = Object.groupBy(section, ({ type }) =>
      type === 'footnoteDefinition' ? 'notes' : 'text',
    );
    kept.push(...(isForGm ? [secret(text, true)] : text), ...notes);
    at += section.length;
  }
  return kept;
}

/** A line such as "GM only" heads what follows it, however it is set. A lone "GM" or "Private" may not. */
function titleIn(block: RootContent): string {
  if (block.type !== 'paragraph') return block.type === 'heading' ? lineOf(block) : '';
  const line = lineOf(paragraph(linesIn(block)[0] ?? []));
  return line.length > 40 || findLeftover(line) || /^\W*(?:[gd]m|private)\W*$|[)\]]$/i.test(line) ? '' : line;
}

/** From a label such as "GM only:" to the paragraph's end. */
function withLabelledHidden(block: Paragraph, saysGm: Test): Paragraph {
  const lines = linesIn(block);
  const at = lines.findIndex((line) => saysGm(label.exec(lineOf(paragraph(line)))?.[1] ?? ''));
  if (at < 0) return block;
  const children = [...lines.slice(0, at).flat(), secret(lines.slice(at).flat(), false)];
  return { ...block, children };
}

function isWhollySecret(block: RootContent | undefined): boolean {
  return block?.type === 'paragraph' && block.children.every(({ type }) => type === 'secret');
}
