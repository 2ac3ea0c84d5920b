// What only Obsidian or one of its plug-ins can draw. Printed, a query would name the GM's notes and folders.
import type { Nodes } from 'mdast';
import { readDice } from '../../formula/dice-notation.ts';
import type { Wikilink } from './nodes.ts';

/** The languages of such blocks of code. */
export const pluginBlock =
  /^(?:dataview(?:js)?|datacore\w*|query|tasks|base|leaflet|button|meta-bind.*|encounter(?:-table)?|calendarium|table-of-contents|toc|compressed-json)$/i;

/** Whether one of some blocks is a heading, such as "Mentioned in", over nothing but such blocks. */
export function headsOnlyPlugIns(blocks: readonly Nodes[], index: number): boolean {
  const heading = blocks[index]!;
  if (heading.type !== 'heading') return false;
  const isPlugIn = (block?: Nodes): boolean => block?.type === 'code' && pluginBlock.test(block.lang ?? '');
  let end = index + 1;
  while (isPlugIn(blocks[end])) end++;
  const next = blocks[end];
  return end > index + 1 && (!next || (next.type === 'heading' && next.depth <= heading.depth));
}

/** Code within a line: Dataview's queries, Meta Bind's controls, and Dice Roller's rolls on other notes. */
export const pluginCode =
  /^(?:\$= ?\S|= ?(?:this\.|\[\[|\w+\(.*\bthis\.)|(?:INPUT|VIEW|BUTTON)\[|dice(?:-mod)?: ?(?:\[\[|#))/;

/** The dice in Dice Roller's `dice: 2d6|nodice`. */
export function rolledDice(code: string): string | undefined {
  return /^dice(?:-mod|[+-])?: ?(\d*d[\d%F][^|]*)/.exec(code)?.[1]?.trim();
}

/** Dice Roller's `dice: [[Loot^gems]]` as a link to that table. */
export function rolledTable(code: string, at: number): Wikilink[] {
  const [, name, heading] = /^dice(?:-mod)?: ?\[\[([^[\]#^|]*)#?(\^[\w-]+)\]\]/.exec(code) ?? [];
  return heading
    ? [{ type: 'wikilink', name: name!.trim(), heading, embed: false, isOptional: true, at }]
    : [];
}

/** The dice in Roll20's `[[2d6+1]]` or Foundry's `[[/r 2d6+1]]`. */
export function inlineRoll({ name, heading, words, embed }: Wikilink): string | undefined {
  const dice = name.replace(/^\/r(?:oll)? +/i, '');
  return !embed && !heading && !words && readDice(dice) ? dice : undefined;
}
