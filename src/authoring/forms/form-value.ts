import { isMap, isNode, isSeq, type Node } from 'yaml';
import { foldKey } from '../../campaign/fields.ts';
import { dataOf, type Data } from './patch-yaml.ts';
import type { Shape } from './shape.ts';

/** What a form holds for one shape, with shorthand spelt out: its `text`, its `items` or its `fields`. */
export interface FormValue {
  text: string;
  items: FormValue[];
  fields: Record<string, FormValue>;
  /** For an item of a record. */
  name?: string;
  /** What the YAML had, which stays as it is until this is `changed`. */
  written?: Data;
  changed?: boolean;
  /** Where in the YAML it starts. */
  at?: number;
  /** Whether it was between braces, or was an item written as `first: second`. */
  style?: 'braces' | 'pair';
}

/** Fields' names and items' places. */
export type FormPath = (string | number)[];

export const blank: FormValue = { text: '', items: [], fields: {} };

export function isBlank({ text, items, fields, name, written, changed }: FormValue): boolean {
  if (written && !changed) return false;
  return !text.trim() && !name?.trim() && [...items, ...Object.values(fields)].every(isBlank);
}

export function valueAt(value: FormValue, path: FormPath): FormValue {
  return path.reduce(
    (part, step) => (typeof step === 'number' ? part.items[step] : part.fields[step]) ?? blank,
    value,
  );
}

export function withChange(
  value: FormValue,
  [step, ...rest]: FormPath,
  change: Partial<FormValue>,
): FormValue {
  if (step === undefined) return { ...value, ...change, changed: true };
  const part = withChange(valueAt(value, [step]), rest, change);
  return typeof step === 'number'
    ? { ...value, changed: true, items: value.items.with(step, part) }
    : { ...value, changed: true, fields: { ...value.fields, [step]: part } };
}

const startOf = (node: unknown): number | undefined => (isNode(node) ? node.range?.[0] : undefined);

/** The field that a group's shorthand stands for. A list stands for the group's list, as an input's options do. */
function shortKey({ short, fields = {} }: Shape, written: Data): string | undefined {
  return Array.isArray(written) ? Object.keys(fields).find((key) => fields[key]!.type === 'list') : short;
}

export function readValue(shape: Shape, node: unknown, at = startOf(node)): FormValue {
  const written = node === undefined ? undefined : dataOf(node);
  const value: FormValue = { ...blank, written, at, style: isMap(node) && node.flow ? 'braces' : undefined };
  if (shape.type === 'text') {
    const text = Array.isArray(written) ? written.join(', ') : typeof written === 'string' ? written : '';
    return { ...value, text };
  }
  if (shape.type !== 'group')
    return {
      ...value,
      items: written ? readItems(shape, node as Node) : usual(shape.item!, shape.usual).items,
    };

  const pairs = isMap(node) ? node.items : written ? [{ key: shortKey(shape, written), value: node }] : [];
  const fields = Object.entries(shape.fields!).map(([name, field]) => {
    const pair = pairs.find(({ key }) => foldKey(key) === foldKey(name));
    return [name, readValue(field, pair?.value, pair && (startOf(pair.key) ?? at))];
  });
  return { ...value, fields: Object.fromEntries(fields) };
}

function readItems({ type, item, pair, bare }: Shape, node: Node): FormValue[] {
  const shape = item!;
  if (isMap(node) && (type === 'record' || shape.type === 'text'))
    return node.items.map(({ key, value }) => ({
      ...readValue(shape, value, startOf(key)),
      name: String(key),
    }));
  // A record may be written with a dash before each name.
  if (type === 'record' && isSeq(node) && node.items.every(isMap))
    return node.items.flatMap((each) => readItems({ type, item, title: '' }, each));
  const written = dataOf(node);
  const takesCommas = bare === 'commas' && typeof written === 'string';
  if (takesCommas) return written.split(',').map((name) => usual(shape, name.trim()));

  return (isSeq(node) ? node.items : [node]).flatMap((each) => {
    if (!pair || !isMap(each) || each.items.some(({ key }) => pair.includes(foldKey(key))))
      return readValue(shape, each);
    return each.items.map(({ key, value }): FormValue => {
      const read = readValue({ ...shape, short: pair[1] }, value, startOf(key));
      return {
        ...read,
        style: 'pair',
        fields: { ...read.fields, [pair[0]]: { ...blank, text: String(key) } },
      };
    });
  });
}

/** A value that the YAML doesn't spell out, such as a default. For a list, `shape` is that of its items. */
function usual(shape: Shape, given: unknown): FormValue {
  const value = { ...blank, changed: true };
  if (Array.isArray(given)) return { ...value, items: given.map((each) => usual(shape, each)) };
  if (typeof given === 'string')
    return shape.short ? usual(shape, { [shape.short]: given }) : { ...value, text: given };
  const fields = Object.entries(given ?? {}).flatMap(([key, each]) => {
    const field = shape.fields?.[key];
    return field ? [[key, usual(field.item ?? field, each)]] : [];
  });
  return { ...value, fields: Object.fromEntries(fields) };
}

/** The places of the items that can be written: not those left blank, nor those that lack a name of their own. */
export function writtenPlaces({ items }: FormValue): number[] {
  const names = new Set(['']);
  return items.flatMap((item, index) => {
    const name = item.name?.trim();
    if (name === undefined ? isBlank(item) : names.has(name)) return [];
    names.add(name ?? '');
    return index;
  });
}

/** The data for a form's value, in the shorthand that it was written in for as long as that can hold it. */
export function toData(shape: Shape, value: FormValue, isTop = false): Data {
  const { written } = value;
  if (!value.changed && !isTop) return written ?? '';
  if (shape.type === 'group') return groupData(shape, value, isTop);
  if (shape.type !== 'text') return listData(shape, value);
  const text = value.text.trim();
  if (/^(true|false)$/i.test(String(written)) && /^(yes|no)$/.test(text) && shape.yesNo)
    return String(text === 'yes');
  return text && typeof written === 'string' && written.endsWith('\n') ? `${text}\n` : text;
}

function groupData(shape: Shape, value: FormValue, isTop: boolean): Data {
  const { written = '' } = value;
  const short = written instanceof Map ? undefined : shortKey(shape, written);
  const group = new Map(written instanceof Map ? written : short && written ? [[short, written]] : []);
  for (const [name, field] of Object.entries(shape.fields!)) {
    const part = value.fields[name];
    if (!part?.changed) continue;
    const key = [...group.keys()].find((typed) => foldKey(typed) === foldKey(name)) ?? name;
    const data = toData(field, part);
    // An emptied field keeps its line, and so its place and its comment. An empty yes or no, or `for`, would be an error.
    const keepsLine =
      written instanceof Map &&
      group.has(key) &&
      value.style !== 'braces' &&
      !field.yesNo &&
      !field.neverEmpty;
    if (data !== '' || keepsLine) group.set(key, data);
    else group.delete(key);
  }
  if (isTop) return group;
  return group.size === 0 ? '' : (group.size === 1 && short && group.get(short)) || group;
}

function listData({ item, pair, bare, usual }: Shape, value: FormValue): Data {
  const { written } = value;
  const items = writtenPlaces(value).map((index) => value.items[index]!);
  if (items.length === 0) return Array.isArray(usual) && usual.length > 0 ? [] : '';
  if (items[0]!.name !== undefined)
    return new Map(items.map((each) => [each.name!.trim(), toData(item!, each)]));

  const usesPairs = pair && items.some(({ style }) => style === 'pair');
  const list = items.map((each): Data => {
    if (!usesPairs || (each.written && each.style !== 'pair')) return toData(item!, each);
    const { [pair[0]]: first, ...fields } = each.fields;
    return new Map([[first?.text.trim() ?? '', toData({ ...item!, short: pair[1] }, { ...each, fields })]]);
  });
  if (Array.isArray(written)) return list;
  if (usesPairs) {
    const merged = new Map(list.flatMap((each) => [...(each as Map<string, Data>)]));
    return merged.size === list.length ? merged : list;
  }
  const areWords = list.every((each) => typeof each === 'string' && !each.includes(','));
  if (bare === 'commas') return written && areWords ? list.join(', ') : list;
  return list.length === 1 && (bare || written) ? list[0]! : list;
}
