import type { Code, Nodes, Paragraph, PhrasingContent, RootContent } from 'mdast';
import type { Statblock } from '../nodes.ts';
import { isForGmAlone, type Reader } from '../reader.ts';
import { walk } from '../text.ts';
import { asTyped } from './as-typed.ts';
import { readFields, type Value } from './fields.ts';
import { abilities, bareKey, labelOf, settings, wording } from './labels.ts';
import { Lines, bold, joined, line, text } from './lines.ts';

declare module 'mdast' {
  interface Node {
    /** Whether it is a link or picture in a stat block. One pasted from a bestiary often leads nowhere, which is only warned of. */
    isInStatblock?: true;
  }
}

/** Pathfinder's layout has these twice: as a number for other plug-ins, and in full. */
const givenInFull = new Map(Object.entries({ ac: 'armorclass', hp: 'health', modifier: 'perception' }));

/** Lists whose entries carry their own names. */
const unheaded = /^(?:armorclass|health|abilities(?:top|mid|bot))$/;

const fantasyAge =
  'accuracy communication constitution dexterity fighting intelligence perception strength willpower';

/** A `statblock` fence as paragraphs, in the order typed. It knows Fantasy Statblocks' fields, and prints any other. */
export function convertStatblock(code: Code, reader: Reader): (Statblock | Code)[] {
  const fields = readFields(code, reader);
  if (!Array.isArray(fields)) {
    const typed = asTyped(code, reader);
    for (const { at, message, fix } of fields.faults)
      if (typed) reader.warn(at, `${message} The stat block is printed as plain lines.`, fix);
      else reader.report(at, message, fix);
    return typed?.value.trim() ? [typed] : [];
  }
  const lines = new Lines(reader);
  const byKey = new Map(fields.toReversed().map((field) => [bareKey(field.key), field]));
  const taken = new Set<Value | undefined>();
  const take = (key: string): Value | undefined => {
    const field = byKey.get(key);
    taken.add(field);
    return field;
  };
  const withAside = (main: Value | undefined, aside: Value | undefined): PhrasingContent[] => {
    const words = lines.words(aside && { ...aside, secret: undefined });
    const bracketed = aside ? lines.marked(aside, [text('('), ...words, text(')')], false) : [];
    return joined([lines.words(main), bracketed], ' ');
  };

  const source = byKey.get('monster') ?? byKey.get('creature') ?? byKey.get('extends');
  if (source && !isForGmAlone(reader)) {
    const message = `"${source.key}" draws on Obsidian's bestiary, which isn't published, so only the fields written here are.`;
    reader.warn(source.at, message, 'Copy its fields here, or embed the page that has them with ![[…]].');
  }
  // A field that isn't printed never stands in for one that may have been cut.
  const isWhole = !reader.cutWithin(reader.start(code), reader.end(code));
  const name = take('name') ?? (isWhole ? source : undefined);
  const tags = fields.filter(({ key }) => /^(?:trait|rare)_\d+$/.test(key));
  const size = lines.words(take('size'));
  const kind = joined([size, withAside(take('type'), take('subtype'))], ' ');
  const nature = joined(
    [kind, lines.words(take('alignment')), ...tags.map((tag) => lines.words(take(bareKey(tag.key))))],
    ', ',
  );
  const head = [
    ...portrait(take('image'), lines, reader),
    ...line('name', name ? [bold(...lines.words(name))] : []),
    ...line('kind', nature.length > 0 ? [{ type: 'emphasis', children: nature }] : []),
  ];

  const layout = byKey.get('layout')?.text;
  const isFifth = layout ? /5e/i.test(layout) : byKey.has('cr');
  const hasAbilities = !layout || /5e|pathfinder|pf2|shadowdark|d[&n]d/i.test(layout);
  const asides = new Map([
    ['ac', byKey.has('ac') ? take('acclass') : undefined],
    ['hp', byKey.has('hp') ? take('hitdice') : undefined],
  ]);

  const body = fields.flatMap((field): RootContent[] => {
    const key = bareKey(field.key);
    if (taken.has(field) || settings.test(key)) return [];
    const inFull = givenInFull.get(key);
    if (inFull && /pathfinder|pf2/i.test(layout ?? '') && (byKey.has(inFull) || !isWhole)) return [];
    const [value, aside] = [{ ...field, secret: undefined }, asides.get(key)];
    const marked = (blocks: RootContent[]): RootContent[] => lines.marked(field, blocks, true);
    if (aside)
      return marked(line('field', [bold(labelOf(field.key)), text(' '), ...withAside(value, aside)]));
    if (/^(?:description|desc)$/.test(key) && field.text) return marked(lines.paragraphs(value));

    const names: PhrasingContent[] =
      key === 'fagestats'
        ? fantasyAge.split(' ').map(labelOf)
        : /^(?:stats|abilitymods)$/.test(key) && hasAbilities
          ? abilities.map(wording)
          : [];
    if (field.length === names.length && field.parts.every((part) => part.text && !part.key) && !field.text) {
      const scores = field.parts.map((part) => (key === 'abilitymods' ? signed(part) : part));
      const after = (score: Value): string => (isFifth && key === 'stats' ? modifierOf(score) : '');
      return marked(lines.scores(scores.map((score) => [names[score.index]!, score, after(score)])));
    }
    const [only, second] = field.parts;
    const namesItself =
      !second && only?.parts.some((part) => part.key === 'name' && bareKey(part.text) === key);
    if (!field.text && (unheaded.test(key) || namesItself)) return marked(lines.entries(value));
    // In a sanity loss such as 1/1d6 the stroke makes no fraction, so its dice can roll.
    if (/^(?:san|stabilit)/.test(key) && /^[\dd+]+\/[\dd+]+$/i.test(field.text))
      return lines.field({ ...field, blocks: () => withSpacedStroke(field.blocks()) });
    const isBonus = key === 'skillsaves' || key === 'modifier' || (key === 'saves' && isFifth);
    return lines.field(isBonus ? signed(field) : field);
  });
  const children = [...head, ...body];
  for (const block of children) {
    walk(block, showActions);
    walk(block, markReference);
  }
  return children.length > 0 ? [{ type: 'statblock', children }] : [];
}

function markReference(node: Nodes): void {
  if (node.type === 'wikilink' || node.type === 'link' || node.type === 'image') node.isInStatblock = true;
}

function portrait(image: Value | undefined, lines: Lines, reader: Reader): Paragraph[] {
  if (!image?.text) return [];
  const name = image.text.replace(/^!?\[\[|\]\]$/g, '');
  const typed = /^!\[.*\)$/.test(name) ? name : /^https?:/i.test(name) ? `![](<${name}>)` : `![[${name}]]`;
  const blocks = (): RootContent[] =>
    reader.readMarkdown(typed, () => image.at, { ...reader, hasMarks: false });
  return line('portrait', lines.words({ ...image, blocks }));
}

/** Whole numbers with their signs, however deep. */
function signed(value: Value): Value {
  if (!/^\d+$/.test(value.text)) return { ...value, parts: value.parts.map(signed) };
  return { ...value, blocks: () => line(undefined, [text(`+${value.text}`)]) };
}

/** What an ability score adds to a roll in the fifth edition, which the plug-in works out too. */
function modifierOf(score: Value): string {
  const modifier = Math.floor(Number(score.text) / 2) - 5;
  return /^\d+$/.test(score.text) ? `(${modifier < 0 ? '−' : '+'}${Math.abs(modifier)})` : '';
}

function withSpacedStroke(blocks: RootContent[]): RootContent[] {
  for (const block of blocks)
    walk(block, (node) => void (node.type === 'text' && (node.value = node.value.replace('/', ' / '))));
  return blocks;
}

/** Pathfinder's vaults write the cost of an action as `pf2:2`, for a plug-in to draw. */
function showActions(node: Nodes): void {
  const cost = node.type === 'inlineCode' && /^pf2:([0-3r])$/.exec(node.value)?.[1];
  if (cost) Object.assign(node, text(cost === 'r' ? '↺' : '◆'.repeat(Number(cost)) || '◇'));
}
