import type { Heading, RootContent } from 'mdast';
import type { Config } from '../../campaign/config.ts';
import { departmentOf } from '../../edition/bodies/departments.ts';
import { judgeHeading } from '../../language/privacy/index.ts';
import { noRule, rulesHeading, weights } from '../patterns.ts';
import { lineOf } from '../tree.ts';

/** Gives each heading the depth of its place in the outline, starting at 2 and skipping none. */
export function nestHeadings(blocks: RootContent[]): void {
  let above: number[] = [];
  for (const block of blocks) {
    if (block.type !== 'heading') continue;
    const weight = weightOf(block);
    above = [...above.filter((other) => other > weight), weight];
    block.depth = Math.min(above.length + 1, 6) as Heading['depth'];
    block.data = { weight };
  }
}

export function weightOf({ data, depth }: Heading): number {
  return data?.weight ?? weights.levels[depth - 1] ?? weights.body;
}

/** The index after the last block of the section whose heading is at `start`. */
export function sectionEnd(blocks: RootContent[], start: number): number {
  const { depth = 6 } = blocks[start] as Partial<Heading>;
  let end = start + 1;
  const isInside = (block: RootContent): boolean => block.type !== 'heading' || block.depth > depth;
  while (end < blocks.length && isInside(blocks[end] as RootContent)) end++;
  return end;
}

export function headsRules(block: Heading, { departments }: Config): boolean {
  const title = lineOf(block);
  return departmentOf(title, departments)?.id === 'rules' || rulesHeading.test(title);
}

/** Where every heading looks the same, "House Rules" or "GM Only" with no text of its own heads those that follow it. */
export function nestUnderEmptyHeadings(blocks: RootContent[], config: Config): void {
  let open: number | undefined;
  for (const [at, block] of blocks.entries()) {
    if (block.type !== 'heading') continue;
    const [title, weight, before] = [lineOf(block), weightOf(block), blocks[at - 1]];
    const isBare =
      before?.type === 'heading' && (headsRules(before, config) || judgeHeading(lineOf(before)) === 'plain');
    if (isBare && weightOf(before) === weight) open = weight;
    if (open === undefined || weight < open) continue;
    if (weight > open || departmentOf(title, config.departments) || noRule.test(title)) open = undefined;
    else block.data = { weight: weight - 0.001 };
  }
}
