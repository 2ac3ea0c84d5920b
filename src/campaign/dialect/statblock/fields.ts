import type { Code, RootContent } from 'mdast';
import { isCollection, isMap, isScalar, visit, type Scalar } from 'yaml';
import type { Fault } from '../../../base/problems.ts';
import { syntaxProblems } from '../../yaml-problems.ts';
import type { Marked } from '../nodes.ts';
import type { Reader } from '../reader.ts';
import { Rewrite } from '../rewrite.ts';
import { parseStatblock, undisguise } from './yaml.ts';

/** A value of a stat block that has something in it. In everyone's edition, none has a `secret`. */
export interface Value {
  /** The name of the field that it is the value of, if any. */
  key: string;
  /** A list's items or a group's fields, in order, or else none. */
  parts: Value[];
  /** How many parts it had, with the empty and secret ones, and its own place among its fellows. */
  length: number;
  index: number;
  text: string;
  /** Reads `text` as Markdown. Only what is printed is read, so that nothing else counts as a link. */
  blocks(): RootContent[];
  secret?: Marked;
  at: number;
}

const maxDepth = 12;

/** A stat block's fields, or else why its YAML can't be read. */
export function readFields(code: Code, reader: Reader): Value[] | { faults: (Fault & { at: number })[] } {
  const { tokens } = reader;
  const restored = tokens.restoreKeepingGaps(code.value);
  const inCode = reader.offsetsIn(code);
  const inFile = (offset: number): number => inCode(restored.sourceOffset(offset));
  const { document, text } = parseStatblock(restored.toString());

  // A tag such as `!!int` is only warned of.
  document.warnings = [];
  const offsets = new Map<string, number>();
  const problems = syntaxProblems(document, text, (offset) => {
    const place = reader.placeAt(inFile(offset));
    offsets.set(`${place.line}:${place.column}`, inFile(offset));
    return place;
  });
  const faults = problems.map(({ line, column, message, fix }) => ({
    at: offsets.get(`${line}:${column}`)!,
    message,
    fix,
  }));
  visit(document, {
    Pair(_, { key, value }, path) {
      // Elsewhere, such a name with no value is printed as a value is.
      if (!isCollection(key) || (!value && path.length > 2)) return;
      const message = "A field's name can't be a list or a group.";
      faults.push({ at: inFile(key.range![0]), message, fix: 'Put it in "quotes".' });
    },
  });
  if (faults.length > 0) return { faults };
  if (!document.contents) return [];
  if (!isMap(document.contents)) {
    if (isScalar(document.contents) && !tokens.restore(String(document.contents.value)).trim()) return [];
    const fix = 'Write one to a line, as in "name: Bog Hag".';
    const at = inFile(document.contents.range?.[0] ?? 0);
    return { faults: [{ at, message: 'A stat block is made of fields.', fix }] };
  }

  /** A value may be quoted, folded or escaped, so each character is traced to the next like it in the source. */
  function markdownOf(scalar: Scalar, around: Marked | undefined): RootContent[] {
    const value = String(scalar.value).trim();
    const [from, to] = scalar.range!;
    const source = text.slice(from, to);
    const places: number[] = [];
    for (let index = 0, at = 0; index < value.length; index++) {
      const ahead = /\s/.test(value[index]!) ? -1 : source.slice(at, at + 200).indexOf(value[index]!);
      places.push(from + at + Math.max(ahead, 0));
      at += ahead + 1;
    }
    const placeOf = (offset: number): number => inFile(places[Math.min(offset, places.length - 1)] ?? from);

    const markdown = new Rewrite(undisguise(value));
    // "1." or "- " at the start of one line is no list.
    if (!value.includes('\n')) markdown.replace(0, 0, tokens.inline({ kind: 'literal', raw: '' }));
    let current = reader.markedAt(placeOf(0));
    for (const { index, 1: mark } of reader.hasMarks ? value.matchAll(/^ *[-*] |(\S)/gm) : []) {
      const secret = reader.markedAt(placeOf(index));
      if (mark && secret !== current)
        markdown.replace(index, index, tokens.inline({ kind: 'edge', raw: '', secret }));
      if (mark) current = secret;
    }
    const within = { ...reader, withinSecret: around ?? reader.withinSecret };
    return reader.readMarkdown(
      markdown.toString(),
      (offset) => placeOf(markdown.sourceOffset(offset)),
      within,
    );
  }

  function read(node: unknown, key: unknown, index: number, depth: number, around?: Marked): Value[] {
    if (!isScalar(node) && !isCollection(node)) return [];
    const start = isScalar(key) ? key.range![0] : node.range![0];
    const [at, end] = [inFile(start), inFile(start + text.slice(start, node.range![1]).trimEnd().length - 1)];
    if (depth > maxDepth) {
      reader.report(at, `A stat block's fields go at most ${maxDepth} deep.`, 'Flatten them.');
      return [];
    }
    const marked = reader.markedAt(at, end + 1);
    const secret = marked === (around ?? reader.withinSecret) ? undefined : marked;
    const hidden = secret ?? around;
    const name = isScalar(key) ? tokens.restore(undisguise(key.value)).trim() : '';
    const value = { key: name, index, secret, at, parts: [], length: 0, text: '', blocks: () => [] };
    if (isScalar(node)) {
      const words = tokens.restore(undisguise(node.value)).trim();
      const isEmpty = !words || (node.type === 'PLAIN' && /^(?:null|~)$/.test(words));
      return isEmpty ? [] : [{ ...value, text: words, blocks: () => markdownOf(node, hidden) }];
    }
    const parts = isMap(node)
      ? node.items.flatMap((pair, place) =>
          read(pair.value ?? pair.key, pair.value && pair.key, place, depth + 1, hidden),
        )
      : node.items.flatMap((item, place) => read(item, undefined, place, depth + 1, hidden));
    return parts.length > 0 ? [{ ...value, parts, length: node.items.length }] : [];
  }

  return document.contents.items.flatMap(({ key, value }, index) => read(value, key, index, 0));
}
