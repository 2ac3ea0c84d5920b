import type { Paragraph, RootContent } from 'mdast';
import { judgeHeading } from '../../language/privacy/index.ts';
import type { Manuscript } from '../manuscript.ts';
import { notionId } from '../names.ts';
import { heading, paragraph } from '../nodes.ts';
import {
  bullet,
  endsSentence,
  isCapitals,
  itemNumber,
  isTitleLike,
  isWords,
  rulesDepartment,
  rulesHeading,
  weights,
} from '../patterns.ts';
import { isBold, lineOf } from '../tree.ts';
import { bylineOf } from './bylines.ts';
import { weightOf } from './outline.ts';

/** A line that ends in two figures is a table's row, and no heading. */
const endsInFigures = /\d \W?\d+\W?$/;
const shortPhrase = /^\p{Lu}[\p{L}'’-]*(?: [\p{L}'’&-]+){0,6}$/u;

/** Makes headings of lines that stand out by size, bold or capitals, or failing that are worded as titles. */
export function findHeadings({ tree, source }: Manuscript, isDepartment: (title: string) => boolean): void {
  const blocks = tree.children;
  const marked = blocks.filter(
    (block) => block.type === 'heading' || weightByLook(block) >= weights.body,
  ).length;
  const trustsWording = source.format === 'text' || (marked < 2 && !notionId.test(source.name));
  const guessed = new Set<RootContent>();
  // Where paragraphs end in full stops, a short line apart that has none is a title, even in small letters.
  const prose = blocks.map(lineOf).filter((line) => line.length > 80);
  const isPunctuated =
    prose.filter((line) => endsSentence(line) || line.endsWith(':')).length > prose.length * 0.85;
  const isWordedAsTitle = (block: Paragraph, next: RootContent): boolean =>
    isTitleLike(lineOf(block)) ||
    (isPunctuated &&
      block.data?.afterGap !== false &&
      !block.data?.attached &&
      shortPhrase.test(lineOf(block)) &&
      lineOf(next).length > 80);

  // Backwards, because a title is told from a line of a list by what follows it.
  for (let at = blocks.length - 1; at >= 0; at--) {
    const [block, next] = [blocks[at], blocks[at + 1]];
    // Old pages used heading tags for bylines, and for any text that was to look large.
    if (block?.type === 'heading' && (bylineOf(lineOf(block)) || lineOf(block).length > 200))
      blocks[at] = paragraph(block.children);
    if (block?.type !== 'paragraph') continue;
    const line = lineOf(block);
    if (!isWords(line) || bullet.test(line) || bylineOf(line)) continue;
    const isOfRules =
      isCapitals(line) || (next && guessed.has(next) && isTitleLike(line))
        ? rulesHeading.test(line)
        : isTitleLike(line) && rulesDepartment.test(line);
    const isMain =
      block.data?.linksToTop ||
      isDepartment(line) ||
      isOfRules ||
      (!!next && guessed.has(next) && !line.includes(': ') && judgeHeading(line) === 'plain');
    const opensText = !!next && (guessed.has(next) ? isMain || at === 0 : isText(next, isMain || at === 0));
    const look = weightByLook(block);
    if (!look && (areNumberedInTurn(blocks[at - 1], block) || areNumberedInTurn(block, next))) continue;
    const isListed = block.data?.attached && next?.data && 'attached' in next.data && next.data.attached;
    let weight = look >= weights.body || (!isListed && (opensText || !block.data?.attached)) ? look : 0;
    if (!weight && block.data?.linksToTop && line.length <= 100) weight = weights.plain;
    if (
      !weight &&
      opensText &&
      ((trustsWording && isWordedAsTitle(block, next) && !isField(line) && !endsInFigures.test(line)) ||
        isMain)
    ) {
      weight = weights.plain;
    }
    if (!weight) continue;
    if (isMain && weight <= weights.body + 0.2) weight = Math.max(weight + 0.2, weights.capitals + 1);
    const found = heading(block.children, weight - clauseDepth(line));
    blocks[at] = found;
    guessed.add(found);
  }
  if (source.format === 'text') raiseCapitals(blocks);
}

/**
 * Headings in capitals usually rank below underlined ones. This ranks them above, if a department in capitals comes
 * first.
 */
function raiseCapitals(blocks: RootContent[]): void {
  const headings = blocks.filter((block) => block.type === 'heading').slice(1);
  const first = headings.find((found) => weightOf(found) > weights.capitals);
  if (!first || weightOf(first) >= weights.body || !isCapitals(lineOf(first))) return;
  for (const found of headings) {
    const weight = weightOf(found);
    if (weight >= weights.capitals && weight < weights.body)
      found.data = { weight: weight + weights.banner - weights.body };
  }
}

/** The heading weight that a line's size, bold or capitals give it, or 0 if it looks like any other line. */
function weightByLook(block: RootContent): number {
  if (block.type !== 'paragraph') return 0;
  const line = lineOf(block);
  const size = block.data?.size ?? 1;
  if (size > 1.12 && line.length <= 120 && !(endsSentence(line) && line.length > 60))
    return weights.body * size;
  if (line.length > 90 || /[,;]$/.test(line) || (endsSentence(line) && line.split(' ').length > 5)) return 0;
  if (isBold(block) && !isField(line)) return weights.body + (isCapitals(line) ? 0.1 : 0);
  const hasWord = /\p{L}{4}/u.test(line) && (line.match(/\d+/g)?.length ?? 0) < 3;
  return isCapitals(line.replace(/ [([].*[)\]]/, '')) &&
    hasWord &&
    !endsSentence(line) &&
    !isField(line) &&
    !line.includes('@')
    ? weights.capitals
    : 0;
}

/** Whether two blocks are neighbours in a numbered list, such as a table of contents. */
function areNumberedInTurn(...pair: (RootContent | undefined)[]): boolean {
  const [first = NaN, second] = pair.map((block) =>
    Number(block?.type === 'paragraph' ? itemNumber.exec(lineOf(block))?.[1] : NaN),
  );
  return second === first + 1;
}

/** Whether a line gives a value, as `Cost: 3 Crowns` does, and so is no heading. */
function isField(line: string): boolean {
  return (
    /^[^:\d]{1,24}: .*\d|^(?:version|volume|vol|page)\b.{0,3}\d/i.test(line) ||
    /^(?:from|to|subject|date|editor|author|players?|gm|dm): /i.test(line)
  );
}

function isText(block: RootContent, isExpected: boolean): boolean {
  if (block.type === 'heading') return false;
  if (block.type !== 'paragraph') return true;
  const line = lineOf(block);
  return (
    line.length > 80 || endsSentence(line) || !!bylineOf(line) || (isExpected && /[:•]|^[-*\d]/.test(line))
  );
}

/** What to take off a heading's weight for its number, so that 2.1 ranks below 2, and 2 below a heading with none. */
function clauseDepth(line: string): number {
  return (/^\d+(?:\.\d+)*(?=[.)]? )/.exec(line)?.[0].split('.').length ?? 0) / 100;
}
