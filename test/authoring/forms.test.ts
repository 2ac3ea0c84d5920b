import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { placeProblems } from '../../src/authoring/forms/form-problems.ts';
import { fieldsRegion, readForm, settingsRegion, writeForm } from '../../src/authoring/forms/form-text.ts';
import {
  blank,
  valueAt,
  withChange,
  type FormPath,
  type FormValue,
} from '../../src/authoring/forms/form-value.ts';
import { shapeOf, type Shape } from '../../src/authoring/forms/shape.ts';
import { calculatorSchema } from '../../src/campaign/calculator/source.ts';
import { configSchema } from '../../src/campaign/config.ts';
import { fields, text, yesNo } from '../../src/campaign/fields.ts';
import { schemas } from '../../src/campaign/front-matter.ts';
import { readCampaign } from '../../src/campaign/read.ts';
import { makeCampaign } from '../support/campaign.ts';

const [settings, issue, calculator] = [configSchema, schemas.issue, calculatorSchema].map(shapeOf);
type Change = string | ((value: FormValue) => Partial<FormValue>);

function edit(shape: Shape, file: string, path: FormPath, change: Change) {
  const region = shape === issue ? fieldsRegion(file)! : settingsRegion(file);
  const value = readForm(file, region, shape)!;
  const made = typeof change === 'string' ? { text: change } : change(valueAt(value, path));
  return writeForm(file, region, shape, withChange(value, path, made));
}
const word = (text: string): FormValue => ({ ...blank, text, changed: true });
const group = (given: Record<string, string>): FormValue => ({
  ...blank,
  changed: true,
  fields: Object.fromEntries(Object.entries(given).map(([key, text]) => [key, word(text)])),
});
const add =
  (item: FormValue): Change =>
  ({ items }) => ({ items: [...items, item] });
const remove =
  (index: number): Change =>
  ({ items }) => ({ items: items.toSpliced(index, 1) });
const reverse: Change = ({ items }) => ({ items: items.toReversed() });

describe('the shape of a form', () => {
  test('has a new field by itself', () => {
    const shape = shapeOf(fields({ homeTown: text, wanted: yesNo.default(false) }));
    expect(shape.fields).toMatchObject({
      homeTown: { title: 'Home town', required: true },
      wanted: { yesNo: true, usual: false },
    });
    expect(shapeOf(z.object({ size: z.enum(['small', 'big']) })).fields!['size']!.choices).toEqual([
      'small',
      'big',
    ]);
  });

  test('offers issues and kinds, and leaves out what publishing writes', () => {
    expect(shapeOf(schemas.lore).fields).toMatchObject({
      issue: { names: 'issue' },
      kind: { usual: 'topic', names: 'kind' },
    });
    expect(issue.fields).not.toHaveProperty('released');
  });
});

test.each<[string, FormPath, Change, string]>([
  ["title: 'Old'   # mine\nnumber: 3", ['title'], "Odo's", "title: 'Odo''s'   # mine\nnumber: 3"],
  [
    'title: Part 2: The Thaw\nGame Date: May 1',
    ['gameDate'],
    'May 2',
    'title: Part 2: The Thaw\nGame Date: May 2',
  ],
  ['title: A', ['title'], 'Issue #15: "Go"', 'title: \'Issue #15: "Go"\''],
  ['title: A', ['title'], 'null', 'title: "null"'],
  ['title: A\nsummary:\n# end', ['summary'], 'B', 'title: A\nsummary: B\n# end'],
  ['title: A\nsummary: # later\nnumber: 1', ['summary'], 'B', 'title: A\nsummary: B # later\nnumber: 1'],
  ['title: A\nsummary: B # later', ['summary'], '', 'title: A\nsummary: # later'],
  [
    'title: A\nsummary: >\n    one\n    two\nnumber: 1',
    ['summary'],
    'three',
    'title: A\nsummary: >\n    three\nnumber: 1',
  ],
  ['title: A', ['summary'], 'one\n---\ndraft: no', 'title: A\nsummary: "one\\n---\\ndraft: no"'],
  ['title: A\ndraft: true', ['draft'], 'no', 'title: A\ndraft: false'],
  ['title: A\nautolink: no\nodd: [1,2]', ['autolink'], '', 'title: A\nodd: [1,2]'],
  ['title: A\ntags: a,b', ['tags'], add(word('c')), 'title: A\ntags: a, b, c'],
  [
    'title: A\naliases: Odo',
    ['aliases'],
    add(word('Odo, the Miller')),
    'title: A\naliases: [ Odo, "Odo, the Miller" ]',
  ],
  ['tags: #npc #old\ntitle: A', ['title'], 'B', 'tags: #npc #old\ntitle: B'],
  ['title: A\ntags: [ a,"b" ] # t', ['tags'], add(word('c')), 'title: A\ntags: [ a,"b",c ] # t'],
  ['tags:\n- a # first\n- b\ntitle: A', ['tags'], reverse, 'tags:\n- b\n- a # first\ntitle: A'],
  ['tags: # t\n- a\ntitle: A', ['tags'], remove(0), 'tags: # t\ntitle: A'],
  ['title: A', ['tags'], add(blank), 'title: A'],
])('fields %j, changed at %j', (before, path, change, after) => {
  for (const [mark, end] of [
    ['', '\n'],
    ['\uFEFF', '\r\n'],
  ]) {
    const file = (yaml: string) => `${mark}---\n${yaml}\n---\n\nText  \n`.replaceAll('\n', end);
    expect(edit(issue, file(before), path, change)).toBe(file(after));
  }
});

test.each<[string, FormPath, Change, string]>([
  ['', ['title'], 'A', 'title: A\n'],
  ['\uFEFFtitle: A', ['lang'], 'de', '\uFEFFtitle: A\nlang: de'],
  ['series: One\n', ['series', 0, 'title'], 'Two', 'series: Two\n'],
  [
    'series:\n  - One # a\n  - Two\n',
    ['series', 1, 'editor'],
    'Wren',
    'series:\n  - One # a\n  - title: Two\n    editor: Wren\n',
  ],
  [
    'series:\n  - title: One\n    # why\n    editor: W\n\n# next\nlang: en\n',
    ['series'],
    add(group({ title: 'Two' })),
    'series:\n  - title: One\n    # why\n    editor: W\n  - Two\n\n# next\nlang: en\n',
  ],
  [
    'coins:\n  - { name: Crown, symbol: Cr }\n',
    ['coins', 0, 'per'],
    '1',
    'coins:\n  - { name: Crown, symbol: Cr, per: 1 }\n',
  ],
  [
    'coins:\n  - { name: Crown, symbol: Cr }\n',
    ['coins'],
    add(group({ name: 'Penny', symbol: 'P' })),
    'coins:\n  - { name: Crown, symbol: Cr }\n  - { name: Penny, symbol: P }\n',
  ],
  [
    'glossary:\n  9: Nine\n  GM: Game Master # us\n  1: One\n',
    ['glossary', 1],
    () => ({ name: 'DM' }),
    'glossary:\n  9: Nine\n  DM: Game Master # us\n  1: One\n',
  ],
  [
    'glossary:\n  PC: Perception\n',
    ['glossary', 0],
    add(word('Player character')),
    'glossary:\n  PC: [ Perception, Player character ]\n',
  ],
  [
    'title: A\n',
    ['glossary'],
    add({ ...blank, name: 'GM', changed: true, items: [word('Us')] }),
    'title: A\nglossary:\n  GM: Us\n',
  ],
  [
    'calendar:\n  months:\n    Frost: 30\n    Thaw: 28\n',
    ['calendar', 'months', 0, 'name'],
    'Ice',
    'calendar:\n  months:\n    Ice: 30\n    Thaw: 28\n',
  ],
  [
    'calendar:\n  months:\n    - Frost: 30\n',
    ['calendar', 'months'],
    add(group({ name: 'Thaw', days: '9' })),
    'calendar:\n  months:\n    - Frost: 30\n    - Thaw: 9\n',
  ],
  [
    'calendar:\n  months:\n    Frost: 30\n',
    ['calendar', 'months', 0, 'leapEvery'],
    '4',
    'calendar:\n  months:\n    Frost:\n      days: 30\n      leapEvery: 4\n',
  ],
  ['departments: Rumors, Rules\n', ['departments', 1, 'title'], 'Laws', 'departments: Rumors, Laws\n'],
  ['departments: [Rumors]\n', ['departments'], remove(0), 'departments: []\n'],
  [
    'mirrors: https://a.example/\n',
    ['mirrors'],
    add(group({ url: 'https://b.example/' })),
    'mirrors: [ https://a.example/, https://b.example/ ]\n',
  ],
])('settings %j, changed at %j', (before, path, change, after) => {
  expect(edit(settings, before, path, change)).toBe(after);
});

test('changing one of the usual departments keeps the others', () => {
  const departments = (yaml: string) =>
    readCampaign(makeCampaign({ 'campaign.yaml': yaml })).config.departments;
  const changed = departments(edit(settings, 'title: A\n', ['departments', 3, 'title'], 'Scraps'));
  expect(changed.toSpliced(3, 1)).toEqual(departments('title: A').toSpliced(3, 1));
  expect(changed[3].title).toBe('Scraps');
});

test('a calculator keeps its shorthand, and what the form does not show', () => {
  const block =
    'inputs:\n  race: [Elf, Dwarf]\n  eyes: { options: { night: Night Vision } }\nvalues:\n  a: { formula: 1 }\nexamples:\n  - { expect: { a: 1 } } # by hand\n';
  expect(edit(calculator, block, ['values', 0, 'formula'], 'min(1, 2)')).toBe(
    block.replace('formula: 1', 'formula: "min(1, 2)"'),
  );
  expect(edit(calculator, block, ['inputs', 0, 'options'], add(word('Orc')))).toBe(
    block.replace('Dwarf', 'Dwarf, Orc'),
  );
  expect(edit(calculator, block, ['inputs', 1, 'options', 0], 'Dark')).toBe(
    block.replace('Night Vision', 'Dark'),
  );
});

test.each(['tags: [A', 'title: A\ntitle: B', '- a', 'tags: *a'])('%j has no form', (yaml) => {
  expect(readForm(yaml, settingsRegion(yaml), settings)).toBeUndefined();
});

test('problems are at their fields, in the words of the form', () => {
  const yaml =
    'title: A\nurl: nowhere\ncoins:\n  - { name: Crown, symbol: Cr, per: many }\n  - name: Penny\ncolour: red\n';
  const { problems } = readCampaign(makeCampaign({ 'campaign.yaml': yaml }));
  const region = settingsRegion(yaml);
  const shown = withChange(readForm(yaml, region, settings)!, ['coins'], {
    items: [blank, word('a'), word('b')],
  });
  expect(placeProblems(problems, yaml, region, settings, shown)).toEqual([
    { path: ['url'], words: '“Web address” must be a whole address, such as https://example.org/.' },
    { path: ['coins', 1, 'per'], words: '“How many make one of the first coin” must be a number.' },
    { path: ['coins', 2, 'symbol'], words: '“Symbol” is missing.' },
    { path: [], words: expect.stringContaining('"colour" is not a field') },
  ]);
});
