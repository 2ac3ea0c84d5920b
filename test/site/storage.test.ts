import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { Format } from '../../src/site/storage/format.ts';
import { Store } from '../../src/site/storage/store.ts';
import { unusedName } from '../../src/site/storage/names.ts';

const format: Format<{ notes: string[] }> = {
  name: 'notes',
  version: 1,
  empty: { notes: [] },
  read: ({ notes }) => (Array.isArray(notes) ? { notes } : undefined),
};
const key = 'questcrier:/north/:notes';
const note = (text: string) => (data: { notes: string[] }) => ({ notes: [...data.notes, text] });

let held: Map<string, string>;
let isFull: boolean;

function visit(root: string) {
  vi.stubGlobal('location', { href: `https://example.org${root}` });
  vi.stubGlobal('document', { querySelector: () => ({ href: root }) });
}

beforeEach(() => {
  held = new Map();
  isFull = false;
  visit('/north/');
  vi.stubGlobal('localStorage', {
    getItem: (name: string) => held.get(name) ?? null,
    setItem(name: string, text: string) {
      if (isFull) throw new DOMException('', 'QuotaExceededError');
      held.set(name, text);
    },
  });
});

afterEach(() => vi.unstubAllGlobals());

test('opening writes nothing, and a change is saved with its version', () => {
  const store = new Store(format);
  expect(store.sync()).toEqual({ data: { notes: [] } });
  expect(held.size).toBe(0);
  store.change(note('a'));
  expect(JSON.parse(held.get(key)!)).toEqual({ questcrier: 'notes', version: 1, notes: ['a'] });
});

test('another campaign on the same host sees nothing', () => {
  new Store(format).change(note('a'));
  visit('/south/');
  expect(new Store(format).sync().data.notes).toEqual([]);
});

test('two tabs keep each other’s changes', () => {
  const [one, other] = [new Store(format), new Store(format)];
  one.sync();
  other.change(note('a'));
  one.change(note('b'));
  expect(other.change(note('c')).data.notes).toEqual(['a', 'b', 'c']);
});

test('changes made while storage is full are saved once there is room, with another tab’s', () => {
  const store = new Store(format);
  isFull = true;
  expect(store.change(note('a'))).toEqual({ data: { notes: ['a'] }, problem: 'full' });
  isFull = false;
  new Store(format).change(note('b'));
  expect(store.change(note('c'))).toEqual({ data: { notes: ['b', 'a', 'c'] } });
  expect(store.sync().data.notes).toEqual(['b', 'a', 'c']);
});

test('with storage blocked, changes last while the page is open', () => {
  vi.stubGlobal('localStorage', null);
  const store = new Store(format);
  store.change(note('a'));
  expect(store.change(note('b'))).toEqual({ data: { notes: ['a', 'b'] }, problem: 'blocked' });
});

test.each([
  ['{"questcrier":"notes","version":1,"no', 'unreadable'],
  ['null', 'unreadable'],
  ['{"questcrier":"notes","version":1,"notes":3}', 'unreadable'],
  ['{"questcrier":"other","version":1,"notes":[]}', 'unreadable'],
  ['{"questcrier":"notes","notes":[]}', 'unreadable'],
  ['{"questcrier":"notes","version":2,"notes":[]}', 'newer'],
])('%s is %s, and is written over only when asked', (text, problem) => {
  held.set(key, text);
  const store = new Store(format);
  expect(store.change(note('a'))).toEqual({ data: { notes: ['a'] }, problem, unreadable: text });
  expect(held.get(key)).toBe(text);
  store.replace();
  expect(new Store(format).sync()).toEqual({ data: { notes: ['a'] } });
});

test.each([
  ['Orc', [], 'Orc'],
  ['Orc', ['Orc', 'Orc 2'], 'Orc 3'],
  ['orc', [' Orc'], 'orc 2'],
  ['Guard 7', ['Guard 7'], 'Guard 8'],
])('%s among %j is named %s', (name, taken: string[], expected) => {
  expect(
    unusedName(
      name,
      taken.map((each) => ({ name: each })),
    ),
  ).toBe(expected);
});
