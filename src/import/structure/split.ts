import type { Root, RootContent } from 'mdast';
import { nameOf } from '../../authoring/page-ids.ts';
import { shareFootnotes } from '../footnotes.ts';
import { lostWords } from '../lost-words.ts';
import { blankManuscript, type Fields, type Manuscript } from '../manuscript.ts';
import { foldersOf, stemOf } from '../names.ts';
import { paragraph } from '../nodes.ts';
import { fingerprintOf } from '../origin.ts';
import { isPrintable, rulesHeading, weights } from '../patterns.ts';
import { keepBackIfPrivate } from '../privacy/pages.ts';
import { allText, lineOf, nonWordsIn } from '../tree.ts';
import { runIn, withBoldTitles } from './bold-titles.ts';
import { readDateline } from './dateline.ts';
import { kindNamedBy } from './kind.ts';
import { nightsIn } from './logs.ts';
import { weightOf } from './outline.ts';
import { tidyTree } from './tidy.ts';

const logName = /\b(?:logs?|diary|chronicles?|notes|story so far|adventures)\b/i;

/**
 * An issue for each game night, if the file is a log of several. A page that only tells what someone did in each
 * session stays whole, as does an index. `taken` are the numbers of the sessions that have files of their own.
 */
export function splitLog(whole: Manuscript, taken: Set<string | undefined>): Manuscript[] {
  const { source, fields, kind } = whole;
  const nights = nightsIn(whole);
  const names = [stemOf(source), fields.title ?? ''];
  const said = kind ?? [...names, ...foldersOf(source)].map(kindNamedBy).find(Boolean);
  if (!nights[0] || fields.kind || (said ?? 'issue') !== 'issue') return [whole];

  const isByName = nights[0].marked === 'by name';
  const namesOneNight = (name: string): boolean => {
    const { isNamed, date } = readDateline(name);
    if (!date && /\d ?(?:[-–&]|to|and) ?\d/.test(name)) return false;
    return isNamed || (!isByName && (!!date || /^\d{1,3}\b/.test(name)));
  };
  const isIndex = nights.filter(({ number }) => taken.has(number)).length > nights.length / 2;
  const isUnbroken = nights
    .slice(1)
    .every(({ number }, at) => Math.abs(Number(number) - Number(nights[at]?.number)) <= 1);
  const isLog = !!said || names.some((name) => logName.test(name)) || (isByName && isUnbroken);
  if (!isLog || isIndex || fields.number || names.some(namesOneNight)) return [whole];
  return split(whole, 'issue', new Map(nights.map(({ block, number }) => [block, { number }])));
}

/** A rule for each run-in title, if the file is named as a set of rules, or holds nothing else. */
export function splitRules(whole: Manuscript): Manuscript[] {
  const { tree, source, fields } = whole;
  const isSet = [stemOf(source), fields.title ?? ''].some((name) => kindNamedBy(name) === 'rule');
  const isOfSet = (top: RootContent | undefined): boolean => isSet || !top || rulesHeading.test(lineOf(top));
  const blocks = withBoldTitles(tree.children, isOfSet, 2);
  const starts = new Map<RootContent, Fields>();
  let category: string | undefined;
  for (const block of blocks) {
    if (block.data?.weight === runIn) starts.set(block, category ? { category } : {});
    else if (block.type === 'heading')
      category = [lineOf(block)].find((line) => isPrintable(line) && !kindNamedBy(line));
  }
  const isAllRules =
    blocks.find(lineOf)?.data?.weight === runIn ||
    blocks.some((block) => block.type === 'heading' && rulesHeading.test(lineOf(block)));
  if (starts.size === 0 || !(isSet || isAllRules)) return [whole];
  tree.children = blocks;
  return split(whole, 'rule', starts);
}

/**
 * A manuscript for each section that opens at one of `starts`, with those fields. Text outside them stays on a page
 * of the whole file's name, with a link where each section stood.
 */
function split(whole: Manuscript, kind: 'issue' | 'rule', starts: Map<RootContent, Fields>): Manuscript[] {
  const { source, tree, pictures, anchors, secretFor } = whole;
  const { series, volume, author, tags, category, secret } = whole.fields;
  const shared = { series, volume, author, tags, category, secret };
  const missing = lostWords(whole, allText(tree));
  const outside: Manuscript = { ...whole, tree: { type: 'root', children: [] }, doubts: [], moved: [] };
  const sections: Manuscript[] = [];
  let open: { weight: number; tree: Root } | undefined;
  for (const block of tree.children) {
    const weight = block.type === 'heading' ? weightOf(block) : 0;
    const title = starts.has(block) ? lineOf(block) : '';
    if (title && isPrintable(title)) {
      const fields = { ...shared, ...starts.get(block), title };
      const section = {
        ...blankManuscript(source),
        kind,
        section: title,
        fields,
        secretFor,
        pictures,
        anchors,
      };
      section.tree.children.push(paragraph(nonWordsIn(block)));
      sections.push(section);
      // Under a line that was only plain or bold, any heading is part of the night.
      open = {
        weight: kind === 'issue' && weight < weights.body + 0.3 ? Infinity : weight,
        tree: section.tree,
      };
      outside.tree.children.push(paragraph([{ type: 'wikilink', name: '', heading: title, embed: false }]));
    } else if (block.type !== 'footnoteDefinition') {
      if (weight > (open?.weight ?? 0)) open = undefined;
      (open ?? outside).tree.children.push(block);
    }
  }

  const ownBlocks = outside.tree.children.filter(
    (block) => block.type !== 'paragraph' || allText(block).trim(),
  );
  const hasText = ownBlocks.some((block) => block.type !== 'heading' && lineOf(block));
  if (hasText) outside.kind = kind === 'issue' ? 'lore' : kind;
  else
    sections[0]?.tree.children.unshift(
      ...ownBlocks.filter((block) => kind === 'issue' || block.type !== 'heading'),
    );
  const parts = hasText ? [outside, ...sections] : sections;
  shareFootnotes(
    tree,
    parts.map((part) => part.tree),
  );
  for (const part of parts) {
    tidyTree(part.tree);
    keepBackIfPrivate(part);
    part.sourceText = allText(part.tree);
    const name = part.section ? `${source.name}#${part.fields.number ?? nameOf(part.section)}` : source.name;
    part.origin = { name, fingerprint: fingerprintOf(part.sourceText.replace(/\s+/g, ' ')) };
  }
  const [first = whole] = parts;
  first.leftOut = whole.leftOut;
  first.sourceText += ` ${missing.join(' ')}`;
  for (const doubt of whole.doubts.slice(0, 200))
    (parts.find(({ sourceText }) => sourceText.includes(doubt.near ?? '')) ?? first).doubts.push(doubt);
  return parts;
}
