import type { Root, RootContent } from 'mdast';
import { endsSentence } from '../patterns.ts';
import { isBold, lineOf } from '../tree.ts';
import { readDateline } from './dateline.ts';
import { weightOf } from './outline.ts';

/** The line that opens one game night in a log of several. */
export interface Night {
  block: RootContent;
  number?: string;
  /** Whether it says "session" or the like, rather than only giving a date or "Week 3". */
  isNamed: boolean;
}

const counted = /^\W{0,4}(?:(?:game|night|week|recap|entry) ?#?|#)(\d{1,4})\b|^(\d{1,3})[.):] /i;

/** The lines that part a log into game nights, by number or else by date. There are none, or at least two. */
export function nightsIn({ children }: Root, isMarkdown: boolean): Night[] {
  const lines = children.flatMap((block, at) => {
    const line = lineOf(block);
    const isTitle = block.type === 'paragraph' && line.length < 80 && !endsSentence(line);
    if (block.type !== 'heading' && !(isTitle && (!isMarkdown || isBold(block)))) return [];
    const { number, isNamed, date, lead, isBare } = readDateline(line);
    const opens = /^(?:\P{L}|recap|notes|\p{L}+day\b)*$/iu.test(lead);
    const [, count, ordinal] = (block.type === 'heading' && counted.exec(line)) || [];
    const night = {
      block,
      at,
      isNamed: isNamed && opens,
      weight: block.type === 'heading' ? weightOf(block) : 0,
    };
    if (night.isNamed) return { ...night, number, key: number, way: 'named' };
    if (count ?? (date && ordinal))
      return { ...night, number: count ?? ordinal, key: count ?? ordinal, way: 'counted' };
    return date && (block.type === 'heading' || isBare) ? { ...night, key: date, way: 'dated' } : [];
  });

  for (const way of ['named', 'counted', 'dated']) {
    // A table of contents has one such line right after another.
    const found = lines
      .filter((line) => line.way === way)
      .filter(
        ({ at, weight }, place, all) =>
          weight > 0 || ![at - 1, at + 1].some((near) => near === all[place + near - at]?.at),
      )
      .sort((a, b) => b.weight - a.weight);
    const main = isMarkdown ? found.filter(({ weight }) => weight >= (found[1]?.weight ?? 0)) : found;
    const distinct = [...Map.groupBy(main, ({ key }) => key).values()].flatMap((same) => same.slice(0, 1));
    if (distinct.length > 1) return distinct.sort((a, b) => a.at - b.at);
  }
  return [];
}
