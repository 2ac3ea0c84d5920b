import { isCollection, isMap, isNode, isScalar, visit, type Document, type Node, type Pair } from 'yaml';
import { judgeField, judgeLabel } from '../../../language/privacy/index.ts';
import type { Hidden, Report } from '../hidden.ts';
import { entryName, entryText, parseStatblock, undisguise, wordsOfKey } from '../statblock/yaml.ts';
import { findLabel } from './label.ts';
import { isInStatblock } from './lines.ts';
import { secretsAt } from './nest.ts';
import { rangeOf, within, type Range, type Scan } from './scan.ts';
import { statblockTexts, type StatblockText } from './statblock-text.ts';

/**
 * In a stat block, a wholly secret name or value takes its field or entry with it, and so does a name such as
 * `gm_notes`.
 */
export function hideInStatblocks(scan: Scan, hiddenSoFar: () => Hidden[], report: Report): void {
  if (!scan.lines.some(isInStatblock)) return;
  const hidden = hiddenSoFar();
  for (const text of statblockTexts(scan, hidden)) {
    const { document } = parseStatblock(text.yaml);
    const error = text.hasSecrets ? document.errors[0] : undefined;
    // Misread, a secret could take the line at fault with it, and published fields too.
    if (!error) hideFields(scan, text, document, hidden);
    doubtLabels(scan, text, document);
    if (!error) continue;
    const at = text.inFile(error.pos[0]);
    const message = "This line can't be read, so what belongs to this stat block's secrets is unclear.";
    const fix = 'Write it as `name: value`, in line with its neighbours, as if there were no <Secret>.';
    if (secretsAt(hidden, at).length > 0) report(at, message, fix);
    else scan.doubts.push({ at, message, fix });
  }
}

const textOf = (node: unknown): string => (isScalar(node) ? undisguise(node.value) : '');

function hideFields(
  scan: Scan,
  { yaml, whole, inFile }: StatblockText,
  document: Document,
  hidden: Hidden[],
): void {
  /** From an offset to a node's end, with the marks of each secret that is all within that. */
  function extent(from: number, last: Node): Range {
    const to = from + yaml.slice(from, last.range![1]).trimEnd().length;
    const [first, final] = [inFile(from), inFile(Math.max(to - 1, from))];
    let before = from - 1;
    while (/\s/.test(yaml[before] ?? '')) before--;
    const isOwn = ({ start, innerEnd }: Hidden): boolean =>
      start > (before < 0 ? whole.start - 1 : inFile(before)) && innerEnd <= final + 1;
    const start = secretsAt(hidden, first).find(isOwn)?.start ?? first;
    return { start, end: secretsAt(hidden, final).find((each) => each.start >= start)?.end ?? final + 1 };
  }

  /** Each secret that hides every letter of a node grows to hide all of `around`. Several may share a name. */
  function widen(node: unknown, around: Range, isName = false): void {
    const [from = 0, to = 0] = (isNode(node) && node.range) || [];
    const any = new Set<Hidden>();
    let common: Hidden[] | undefined;
    for (const { index } of yaml.slice(from, to).matchAll(/[\p{L}\p{N}]/gu)) {
      const here = secretsAt(hidden, inFile(from + index)).filter(
        ({ start, end }) => start > around.start || end < around.end,
      );
      if (!here[0]) return;
      any.add(here[0]);
      common = common?.filter((secret) => here.includes(secret)) ?? here;
    }
    for (const secret of isName && common?.length === 0 ? any : (common ?? [])) {
      const [start, end] = [Math.min(secret.start, around.start), Math.max(secret.end, around.end)];
      scan.found.push({
        ...secret,
        start,
        innerStart: start,
        innerEnd: end,
        end,
        isBlock: true,
        children: [],
      });
    }
  }

  const isPublic = (node: Node): boolean =>
    scan.isPublic(inFile(Math.floor((node.range![0] + node.range![1]) / 2)));
  const hide = ({ start, end }: Range): void => scan.hide(start, end, { isBlock: true });

  function judgeName(name: unknown, around: Range): void {
    widen(name, around, true);
    if (!isScalar(name) || isPublic(name)) return;
    const verdict = judgeLabel(wordsOfKey(textOf(name)));
    if (verdict === 'plain') hide(around);
    if (verdict === 'doubtful') scan.doubt(extent(name.range![0], name));
  }

  function judgeFields(fields: Pair[], group: Range, isEntry: boolean): void {
    for (const [index, { key, value }] of fields.entries()) {
      if (!isScalar(key)) continue;
      const [name, field] = [textOf(key), extent(key.range![0], isNode(value) ? value : key)];
      if (isScalar(value) && !isPublic(key) && judgeField(name, textOf(value)) === 'plain') hide(group);
      else judgeName(key, isEntry && index === 0 ? group : field);
      if (isEntry && entryName.test(name)) judgeName(value, group);
      else widen(value, isEntry && fields.length <= (entryText.test(name) ? 2 : 1) ? group : field);
      judgeWithin(value, field);
    }
  }

  function judgeWithin(node: unknown, around: Range): void {
    if (isMap(node)) return judgeFields(node.items, around, false);
    if (!isCollection(node)) return;
    for (const item of node.items) {
      if (!isCollection(item)) continue;
      const [start] = item.range!;
      const dash = node.flow ? '' : (/-\s+$/.exec(yaml.slice(Math.max(start - 40, 0), start))?.[0] ?? '');
      const entry = extent(start - dash.length, item);
      if (isMap(item)) judgeFields(item.items, entry, true);
      else {
        judgeName(item.items[0], entry);
        if (item.items.length === 2) widen(item.items[1], entry);
      }
    }
  }

  judgeWithin(document.contents, whole);
}

/** A label within a value has no clear end. Nor has a comment that is only a label, which may speak of any fields. */
function doubtLabels(scan: Scan, { yaml, inFile }: StatblockText, document: Document): void {
  const doubt = ({ start, end }: Range): void => {
    if (!scan.isPublic(inFile(end - 1)) && !scan.isPublic(inFile(start + 1)))
      scan.doubtEnd({ start: inFile(start), end: inFile(end - 1) + 1 });
  };
  const scalars: Range[] = [];
  visit(document, {
    Scalar(role, { range }) {
      const [start = 0, end = 0] = range ?? [];
      scalars.push({ start, end });
      for (const line of role === 'key' ? [] : yaml.slice(start, end).matchAll(/.+/g)) {
        const label = findLabel(line[0], start + line.index, true);
        if (label) doubt(label);
      }
    },
  });
  const isInScalar = within(scalars);
  for (const comment of yaml.matchAll(/#([^#\n]*)/g)) {
    const isLabel = !/:\s*\S/.test(comment[1]!) && judgeLabel(comment[1]!.replace(':', '')) !== 'innocent';
    if (isLabel && !isInScalar(comment.index)) doubt(rangeOf(comment));
  }
}
