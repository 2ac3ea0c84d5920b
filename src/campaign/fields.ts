import { z } from 'zod';
import type { Fault } from '../base/problems.ts';

/** The way to a field, through the groups and lists around it. */
export type FieldPath = readonly PropertyKey[];

/** The keys that a group of fields allows, by its schema and by each list of unknown keys that zod reports. */
export const knownKeys = new WeakMap<object, string[]>();

/** What a schema's `meta` may tell the desk's forms, besides a `title` and a `description` for the GM. */
export interface FormHints {
  /** The field holds the id of one of these. */
  names?: 'issue' | 'rule' | 'series' | 'reader' | 'kind' | 'menu' | 'picture' | 'language';
  /** One of a list, as in "Add a coin". */
  noun?: string;
  /** The label for the names in a record. */
  keyTitle?: string;
  /** A group may be written as just this field. */
  short?: string;
  /** A list's item may be written as `first: second`, with these two fields. */
  pair?: [string, string];
  /** A list may be written without brackets: as its only item, or with commas between its items. */
  bare?: 'one' | 'commas';
  /** What a form calls each of a field's choices. */
  labels?: Record<string, string>;
  yesNo?: boolean;
  /** Left empty, it is a slip rather than absent. */
  neverEmpty?: boolean;
  /** Text of more than a few words. */
  long?: boolean;
  /** Seldom needed, so folded away while it is empty. */
  rare?: boolean;
}

declare module 'zod' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalMeta extends FormHints {}
}

export const text = z.string().trim().min(1);

/** A list of text. One item needs no brackets. */
export const textList = z
  .preprocess((given) => (typeof given === 'string' ? [given] : given), z.array(text))
  .meta({ bare: 'one' });

/** A list of names, which needs no brackets: `tags: combat, magic`. An empty item is passed over. */
export const nameList = z
  .preprocess((given) => {
    const items: unknown = typeof given === 'string' ? given.split(',') : given;
    return Array.isArray(items) ? items.filter((item) => item !== '' && item !== null) : items;
  }, z.array(text))
  .meta({ bare: 'commas' });

/** Lets a list of groups be given as names with commas between them. */
export function orNames<List>(list: z.ZodType<List>): z.ZodType<List> {
  return z.preprocess((given) => nameList.safeParse(given).data ?? given, list);
}

/** Yes or no, however it is spelt. */
export const yesNo = z
  .stringbool({
    truthy: ['true', 'yes', 'y', 'on'],
    falsy: ['false', 'no', 'n', 'off'],
    error: 'must be yes or no',
  })
  .meta({ yesNo: true });

/** Lets a group be given by one field alone. */
export function orJust<Group>(key: string, group: z.ZodType<Group>): z.ZodType<Group> {
  return z.preprocess(
    (given) => (typeof given === 'string' ? { [key]: given } : given),
    group.meta({ short: key }),
  );
}

/** Reports a fault in the field at `path`. The message continues that field's name. */
export function refuse(context: z.RefinementCtx, path: PropertyKey[], { message, fix }: Fault): void {
  context.addIssue({ code: 'custom', path, message, params: { fix } });
}

/** The items of a list that have the key of an earlier one, with their places. */
export function repeats<Item>(items: Item[], keyOf: (item: Item) => string): [number, Item][] {
  const seen = new Set<string>();
  return [...items.entries()].filter(([, item]) => seen.size === seen.add(keyOf(item)).size);
}

export function isGroup(given: unknown): given is object {
  return typeof given === 'object' && given !== null && !Array.isArray(given);
}

/** A key as it is compared. */
export function foldKey(key: unknown): string {
  return String(key)
    .toLowerCase()
    .replace(/[\s_-]/g, '');
}

/**
 * A group of named fields. Keys ignore case, spaces, hyphens and underscores, and an unknown key is an error.
 * A field left empty counts as absent, unless it is a yes or no: an empty `draft:` must not publish a page.
 * Nor must an empty `for:`, so a schema can say `neverEmpty`.
 */
export function fields<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const spelling = new Map(Object.keys(shape).map((key) => [foldKey(key), key]));
  const object = z.strictObject(shape, {
    error: (issue) => {
      if (issue.code === 'unrecognized_keys') knownKeys.set(issue.keys, Object.keys(shape));
      return undefined;
    },
  });
  const group = z.preprocess((given, context) => {
    if (!isGroup(given)) return given;
    const entries = new Map<string, unknown>();
    for (const [typed, value] of Object.entries(given)) {
      const key = spelling.get(foldKey(typed));
      if (key && entries.has(key))
        refuse(context, [typed], { message: 'is given twice', fix: 'Keep one of the two.' });
      const field = key && shape[key];
      const absent =
        field &&
        value === '' &&
        z.safeParse(field, 'yes').data !== true &&
        !z.globalRegistry.get(field)?.neverEmpty;
      entries.set(key ?? typed, absent ? undefined : value);
    }
    return Object.fromEntries(entries);
  }, object);
  knownKeys.set(group, Object.keys(shape));
  return group;
}
