import type { Heading, RootContent } from 'mdast';
import { nameOf } from '../../authoring/page-ids.ts';
import type { Manuscript } from '../manuscript.ts';
import { notionId, stemOf } from '../names.ts';
import { paragraph } from '../nodes.ts';
import { endsSentence, canBeTitle, isTitleLike } from '../patterns.ts';
import { nonWordsIn, lineOf } from '../tree.ts';
import { readDateline } from './dateline.ts';
import { nightsIn } from './logs.ts';
import { weightOf } from './outline.ts';

const anyPagesHeading =
  /^(?:overview|summary|description|notes?|details|background|history|introduction|intro|about|general|info(?:rmation)?|contents|appearance|profile)$/i;

const paperName =
  /\b(?:newsletter|gazette|herald|chronicles?|crier|times|journal|digest|bulletin|campaign|zine)\b/i;

/** Takes the title from the heading that the text opens with, if that is of the whole text, or else from its name. */
export function findTitle(manuscript: Manuscript, isDepartment: (title: string) => boolean): void {
  const { tree, fields, source, label } = manuscript;
  const at = tree.children.findIndex((block) => lineOf(block) !== '');
  const block = tree.children[at];
  const line = block ? lineOf(block) : '';
  const isSection =
    (isDepartment(line) || anyPagesHeading.test(line)) && nameOf(line) !== nameOf(stemOf(source));
  const couldBe = line.length <= 120 && canBeTitle(line) && !isSection;
  const isWanted = fields.title === undefined || nameOf(fields.title) === nameOf(line);
  if (block && couldBe && isWanted && headsAll(block, manuscript)) {
    fields.title ??= line;
    manuscript.moved.push(line);
    tree.children[at] = paragraph(nonWordsIn(block));
  }
  const name = stemOf(source)
    .replace(/^[#_\s]+|^\d{4}-\d\d-\d\d[-_](?=\p{L})/u, '')
    .replaceAll('_', ' ')
    .trim();
  const fromName = /^[^\p{Lu}\s]+$/u.test(name)
    ? name.replace(/(?<!\d)-|-(?!\d)/g, ' ').replace(/^./u, (first) => first.toUpperCase())
    : name;
  const isOwnLabel = label && !/^(?:untitled|new page|no title|document$)/i.test(label);
  fields.title ??=
    [isOwnLabel ? label : '', fromName].find((title) => title && canBeTitle(title)) ?? 'Untitled';
}

function headsAll(block: RootContent, manuscript: Manuscript): boolean {
  const { tree, source, label } = manuscript;
  if (notionId.test(source.name)) return block.type === 'heading';
  if (nightsIn(manuscript)[0]?.block === block) return false;
  const line = lineOf(block);
  const isNamed = [stemOf(source), label ?? ''].some(
    (name) => nameOf(line) && `-${nameOf(name)}-`.includes(`-${nameOf(line)}-`),
  );
  const others = tree.children.filter(
    (other): other is Heading => other.type === 'heading' && other !== block,
  );
  const isNumbered = (node: RootContent): boolean => readDateline(lineOf(node)).isNamed;
  if (block.type !== 'heading') {
    const isWorded = (isNumbered(block) || isTitleLike(line) || isNamed) && !endsSentence(line);
    return source.format !== 'markdown' && block.type === 'paragraph' && isWorded && !others.some(isNumbered);
  }
  const peers = others.filter((other) => weightOf(other) >= weightOf(block));
  if (source.format === 'markdown') return isNamed || (block.depth === 1 && peers.length === 0);
  if (isNumbered(block)) return !peers.some(isNumbered);
  // Among headings like it, the first is a title only if more of a masthead follows it, or it reads as one.
  const next = lineOf(tree.children[tree.children.indexOf(block) + 1] ?? block);
  const { date, number } = readDateline(line);
  const isMasthead = (next.length < 60 && !endsSentence(next)) || !!(date ?? number) || paperName.test(line);
  return isNamed || peers.length === 0 || isMasthead;
}
