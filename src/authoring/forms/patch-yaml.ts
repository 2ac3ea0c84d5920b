import { Document, Scalar, isCollection, isMap, isPair, isScalar, isSeq, parseDocument, visit } from 'yaml';
import type { Pair, ParsedNode, YAMLMap, YAMLSeq } from 'yaml';
import { Refusal } from '../../base/problems.ts';

/** YAML's content, with every value as text and every group in its order. */
export type Data = string | Data[] | Map<string, Data>;

type Item = ParsedNode | Pair<ParsedNode, ParsedNode | null>;

/** The top of some YAML: null if there is nothing in it, and undefined if it can't be read. */
export function parseYaml(text: string): ParsedNode | null | undefined {
  // The parser's own search for a repeated key compares every key with every other.
  const document = parseDocument(text, {
    schema: 'failsafe',
    stringKeys: true,
    keepSourceTokens: true,
    uniqueKeys: false,
  });
  let isSound = document.errors.length + document.warnings.length === 0;
  visit(document, {
    Alias: () => void (isSound = false),
    Map: (_, { items }) =>
      void (isSound &&= new Set(items.map(({ key }) => String(key))).size === items.length),
  });
  if (!isSound) return undefined;
  return isMap(document.contents) ? document.contents : dataOf(document.contents) === '' ? null : undefined;
}

export function dataOf(node: unknown): Data {
  if (isMap(node)) return new Map(node.items.map(({ key, value }) => [String(key), dataOf(value)]));
  if (isSeq(node)) return node.items.map(dataOf);
  if (!isScalar(node) || (node.type === 'PLAIN' && isNull(node.value))) return '';
  return String(node.value ?? '');
}

const isNull = (value: unknown): boolean => value === 'null' || value === '~';

function fingerprint(data: unknown): string {
  return JSON.stringify(data, (_, value) => (value instanceof Map ? { entries: [...value] } : value));
}

/** YAML changed to hold `wanted`. Whatever already holds the right value keeps its every character. */
export function patchYaml(text: string, wanted: Map<string, Data>): string {
  const top = parseYaml(text);
  const patched = top
    ? text.slice(0, top.range[0]) + patchNode(text, top, wanted, false) + text.slice(endOf(text, top))
    : text.replace(/[^\n]$/, '$&\n') + (wanted.size > 0 ? `${print(wanted, false)}\n` : '');
  const result = top === undefined ? undefined : parseYaml(patched);
  if (result === undefined || fingerprint(dataOf(result) || new Map()) !== fingerprint(wanted))
    throw new Refusal('This is written in a way that only a change to the text itself can keep.');
  return patched;
}

/** New YAML, as if it began a line. Lists of words stay on one line. */
function print(data: Data, inFlow: boolean, quoting?: Scalar.Type): string {
  const document = new Document([data], { schema: 'failsafe' });
  visit(document, {
    Scalar(_, node) {
      node.type = isNull(node.value) || String(node.value).includes('\n') ? Scalar.QUOTE_DOUBLE : quoting;
    },
    Seq(_, node) {
      node.flow = node === document.contents ? inFlow : node.items.every(isScalar);
    },
  });
  const listed = document.toString({ lineWidth: 0, doubleQuotedAsJSON: true });
  return inFlow ? listed.slice(2, -3) : listed.slice(2, -1).replaceAll('\n  ', '\n');
}

const indented = (text: string, by: number): string => text.replaceAll('\n', `\n${' '.repeat(by)}`);
const columnOf = (text: string, at: number): number => at - text.slice(0, at).lastIndexOf('\n') - 1;
const isBlock = (node: unknown): node is YAMLMap | YAMLSeq => isCollection(node) && !node.flow;

/** Where something is over. A block's last item takes the comment on its line with it. */
function endOf(text: string, item: Item, withComment = false): number {
  const node = isPair(item) ? (item.value ?? item.key) : item;
  if (isBlock(node)) return endOf(text, node.items.at(-1) as Item, true);
  const end = text.slice(0, node.range[1]).trimEnd().length;
  return withComment
    ? end + /^(?:[ \t]*#.*|[ \t]*)/.exec(text.slice(end, text.indexOf('\n', end) >>> 0))![0].length
    : end;
}

/** Whether a node can be changed piece by piece, rather than written anew. */
function canKeep(node: unknown, wanted: Data): boolean {
  if (isScalar(node)) return typeof wanted === 'string' && wanted !== '' && node.source !== '';
  if (!isCollection(node) || node.items.length === 0) return false;
  return isMap(node) ? wanted instanceof Map && wanted.size > 0 : Array.isArray(wanted) && wanted.length > 0;
}

function patchNode(text: string, node: ParsedNode, wanted: Data, inFlow: boolean): string {
  const source = text.slice(node.range[0], endOf(text, node));
  if (fingerprint(dataOf(node)) === fingerprint(wanted)) return source;
  if (!canKeep(node, wanted)) return indented(print(wanted, inFlow), columnOf(text, node.range[0]));
  if (isCollection(node)) return patchItems(text, node, wanted as Exclude<Data, string>);
  const { type } = node as Scalar;
  const [, header, margin] = /^([|>].*)\n+( +)/.exec(source) ?? [];
  if (!header) return print(wanted, inFlow, type);
  const lines = (wanted as string).trimEnd().replace(/\n+/g, type === 'BLOCK_FOLDED' ? '$&\n' : '$&');
  const chomped = (wanted as string).endsWith('\n') ? header : header.replace(/^(.)[+-]?/, '$1-');
  return `${chomped}\n${lines.replace(/^(?=.)/gm, margin!)}`;
}

/** A list or group with its items changed, added, moved or gone. The comments above an item go where it goes. */
function patchItems(
  text: string,
  node: YAMLMap.Parsed | YAMLSeq.Parsed,
  wanted: Exclude<Data, string>,
): string {
  const inFlow = Boolean(node.flow);
  const column = columnOf(text, node.range[0]);
  const dashes = node.srcToken?.type === 'block-seq' ? node.srcToken.items : [];
  let previous: number | undefined;
  const old = (node.items as Item[]).map((item, index) => {
    const dash = dashes[index]?.start.find(({ type }) => type === 'seq-item-ind');
    const start = dash?.offset ?? (isPair(item) ? item.key : item).range[0];
    const end = endOf(text, item, !inFlow);
    const gap = previous === undefined ? undefined : text.slice(previous, start);
    previous = end;
    return { item, start, end, gap, identity: isPair(item) ? String(item.key) : fingerprint(dataOf(item)) };
  });

  const entries = wanted instanceof Map ? [...wanted] : wanted.map((data) => [undefined, data] as const);
  const byIdentity = Map.groupBy(old, ({ identity }) => identity);
  const same = entries.map(([key, data]) => byIdentity.get(key ?? fingerprint(data))?.shift());
  const left = new Set([...byIdentity.values()].flat());
  const usualGap = inFlow ? (old.at(-1)!.gap?.replace(/[ \t]*#.*/g, '') ?? ', ') : indented('\n', column);
  const last = old.at(-1)!.item;
  const isLastFlow = isMap(isPair(last) ? last.value : last) && !isBlock(isPair(last) ? last.value : last);

  const pieces = entries.map(([key, data], index) => {
    const was = same[index] ?? (left.delete(old[index]!) ? old[index] : undefined);
    const gap = was?.gap ?? usualGap;
    const before = index > 0 ? gap : inFlow ? '' : gap.trimStart();
    if (was) return before + patchItem(text, was, key, data, inFlow);
    if (key !== undefined)
      return `${before}${print(key, inFlow)}:${afterColon(data, inFlow || (isLastFlow && data instanceof Map), column)}`;
    return (
      before +
      (inFlow
        ? print(data, true)
        : `- ${indented(print(data, isLastFlow && data instanceof Map), column + 2)}`)
    );
  });
  const orphans = inFlow ? [] : [...left].map(({ gap }) => gap?.trimEnd() ?? '');
  const [opening, closing] = [
    text.slice(node.range[0], old[0]!.start),
    text.slice(previous, endOf(text, node)),
  ];
  return opening + pieces.join('') + orphans.join('') + closing;
}

function afterColon(data: Data, inFlow: boolean, column: number): string {
  if (data === '' && !inFlow) return '';
  const printed = print(data, inFlow);
  const isOneLine = inFlow || typeof data === 'string' || /^[[{]/.test(printed);
  return isOneLine ? ` ${printed}` : indented(`\n${printed}`, column + 2);
}

function patchItem(
  text: string,
  { item, start, end }: { item: Item; start: number; end: number },
  key: string | undefined,
  wanted: Data,
  inFlow: boolean,
): string {
  const value = isPair(item) ? item.value : item;
  const headEnd = isPair(item) ? item.key.range[1] : start;
  const isRenamed = isPair(item) && String(item.key) !== key;
  const head = isRenamed ? print(key!, inFlow, (item.key as Scalar).type) : text.slice(start, headEnd);
  if (fingerprint(dataOf(value)) === fingerprint(wanted)) return head + text.slice(headEnd, end);
  const valueEnd = endOf(text, item);
  const [between, rest] = [
    text.slice(headEnd, Math.min(value?.range[0] ?? valueEnd, valueEnd)),
    text.slice(valueEnd, end),
  ];
  if (value && canKeep(value, wanted)) return head + between + patchNode(text, value, wanted, inFlow) + rest;

  const column = columnOf(text, start);
  if (!isPair(item)) return (inFlow ? '' : '- ') + indented(print(wanted, inFlow), column + 2) + rest;
  const comments = between.replace(/^\s*:/, '').trimEnd() + rest;
  const printed = afterColon(wanted, inFlow, column);
  return `${head}:${printed.startsWith('\n') ? comments + printed : printed + comments}`;
}
