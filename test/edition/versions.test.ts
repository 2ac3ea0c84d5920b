import { describe, expect, test } from 'vitest';
import { plainText } from '../../src/edition/text.ts';
import { page } from '../support/campaign.ts';
import { editionOf, nodesOf, problemsOf } from './read.ts';

const tolls = (cost, more = '') =>
  `Pay ${cost}.\n\n<Table name="tolls">\n| Way | Cost |\n|-|-|\n| Ford | ${cost} |\n${more}</Table>`;
const trip = (expected = 4) => `\`\`\`calculator
inputs:
  way: { row: tolls }
values:
  total: { formula: way.cost * 2 }
examples:
  - { given: { way: ford }, expect: { total: ${expected} } }
\`\`\``;

const campaign = {
  'issues/1.md': page({ title: 'One' }, '## Rules\n\n<Rule id="tolls" />'),
  'issues/2.md': page({ title: 'Two' }, '<Calculator name="trip" />\n\n![[tolls]]'),
  'issues/10.md': page({ title: 'Ten' }, 'News.'),
  'issues/11.md': page({ title: 'Eleven', draft: true }),
  'rules/tolls.md': page({ title: 'Tolls', issue: '1', category: 'Travel' }, tolls(2)),
  'rules/tolls-10.md': page(
    { title: 'Road Tolls', issue: '10', revises: 'tolls', change: 'Dearer.' },
    tolls(3),
  ),
  'rules/tolls-11.md': page({ title: 'HID', issue: '11', revises: 'tolls' }, tolls(9)),
  'rules/trip.md': page({ title: 'Trip', issue: '1' }, trip()),
};

const calculatorIn = ({ tree }) => nodesOf(tree, 'calculator')[0].published;

test('a rule is its newest published version, and each issue has the one it knew', async () => {
  const { rules, issues, tables } = await editionOf(campaign);
  const [rule] = rules;
  expect([rule.id, rule.title, rule.category]).toEqual(['tolls', 'Road Tolls', 'Travel']);
  expect(rule.versions.map(({ address }) => address)).toEqual(['/rules/tolls/1/', '/rules/tolls/10/']);
  expect(plainText(tables[0].table)).toBe('Way Cost Ford 3');
  expect(issues.map(({ body }) => plainText(body.tree))).toEqual([
    'Rules Tolls Pay 2. Way Cost Ford 2 Trip',
    'Pay 2. Way Cost Ford 2',
    'News. Rules Road Tolls Pay 3. Way Cost Ford 3',
  ]);
});

test("a calculator reads another rule's table as of the page that shows it", async () => {
  const { rules, issues, calculators } = await editionOf(campaign);
  const then = [issues[0].body, issues[1].body, rules[1].versions[0].body].map(calculatorIn);
  expect(then.map(({ current }) => current)).toEqual([false, false, false]);
  expect(calculatorIn(rules[1].body)).toBe(calculators[0]);
  expect(calculators[0].current).toBe(true);
  const unrevised = await editionOf({ ...campaign, 'issues/10.md': page({ title: 'Ten', draft: true }) });
  expect(then[0].calculator).toEqual(unrevised.calculators[0].calculator);
});

test('a repealed rule stays in its old issues, and leaves today', async () => {
  const repeal = page({ title: 'Trip', issue: '10', revises: 'trip', repealed: true }, trip());
  const { rules, issues, calculators } = await editionOf({ ...campaign, 'rules/trip-10.md': repeal });
  expect([rules[1].repealed, calculators]).toEqual([true, []]);
  expect(calculatorIn(issues[1].body).name).toBe('trip');
});

test('a calculator skips a struck-out figure, and refuses one with a raised digit', async () => {
  const withCost = (cost) => ({
    ...campaign,
    'rules/tolls.md': page({ title: 'Tolls', issue: '1' }, tolls(cost)),
  });
  expect(await problemsOf(withCost('~~5~~ 2<sup>a</sup>'))).toEqual([]);
  expect((await problemsOf(withCost('2<sup>1</sup>'))).join()).toContain('2 (1)');
});

const revision = (fields, body = tolls(3)) => ({
  'rules/tolls-10.md': page({ title: 'T', issue: '10', revises: 'tolls', ...fields }, body),
});
const timeless = (body) => ({ 'rules/tolls.md': page({ title: 'Tolls' }, body) });

test.each([
  [{ 'rules/trip.md': page({ title: 'Trip', issue: '1' }, trip(6)) }, 'rules/trip.md'],
  [revision({ repealed: true }), 'was repealed'],
  [revision({}, 'No table.'), 'has no table "tolls"'],
  [revision({}, `<Secret>\n${tolls(3)}\n</Secret>`), 'has no table "tolls"'],
  [revision({}, tolls('<Secret>3</Secret>')), 'secret'],
  [revision({ issue: '1' }), "already this issue's version"],
  [revision({ revises: 'toll' }), 'Did you mean "tolls"?'],
  [revision({ revises: 'tolls-11' }), 'itself a revision'],
  [revision({ issue: '' }), 'needs the issue'],
  [{ 'issues/10.md': page({ title: 'Ten', series: 'Annual' }) }, 'different series'],
  [{ 'lore/a.md': page({ title: 'A' }, '[[tolls-10]]') }, 'That is a revision'],
  [{ 'lore/a.md': page({ title: 'A' }, tolls(1)) }, 'already has a table called "tolls"'],
  [{ 'lore/a.md': page({ title: 'A' }, trip()) }, 'belongs in a rule'],
  [
    { 'rules/a.md': page({ title: 'A' }, trip(6).replace('inputs', 'name: trip\ninputs')) },
    'already has a calculator',
  ],
  [{ 'issues/0.md': page({ title: 'Zero' }, '<Rule id="trip" />') }, 'later issue'],
  [timeless('<Rule id="tolls" />'), 'circle'],
])('a problem with versions: %#', async (change, words) => {
  const errors = (await problemsOf({ ...campaign, ...change })).filter((each) => !each.includes('Warning'));
  expect(errors.join('\n')).toContain(words);
});

test('dates order versions across series', async () => {
  const { rules } = await editionOf({
    'issues/9.md': page({ title: 'A', date: '1996-12' }),
    'issues/a1.md': page({ title: 'B', series: 'Annual', date: '1997-01-05' }),
    'rules/r.md': page({ title: 'R', issue: '9' }),
    'rules/r2.md': page({ title: 'R', issue: 'a1', revises: 'r' }),
  });
  expect(rules[0].versions.map(({ id }) => id)).toEqual(['9', 'a1']);
});

describe('issues', () => {
  test('are ordered by volume and number, and the first series has the latest', async () => {
    const issue = (fields) => page({ title: 'A', ...fields });
    const { issues, latest } = await editionOf({
      'campaign.yaml': 'title: A\nseries: [Crier, Annual]\n',
      'issues/a.md': issue({ number: '14.10' }),
      'issues/b.md': issue({ number: '14.9' }),
      'issues/c.md': issue({ number: '2' }),
      'issues/d.md': issue({ series: 'annual', volume: 'IX', number: '1' }),
      'issues/e.md': issue({ series: 'Annual', volume: 'V', number: '2' }),
      'issues/f.md': issue({ number: '15', date: '2999-01' }),
    });
    expect(issues.map(({ id }) => id).join('')).toBe('cbaed');
    expect([latest.label, latest.previous.id, latest.next]).toEqual(['Issue 14.10', 'b', undefined]);
  });

  test('take their rules and lore with them when withheld', async () => {
    const edition = await editionOf({
      'issues/1.md': page({ title: 'A', secret: 'yes' }),
      'issues/2.md': page({ title: 'B' }),
      'lore/a.md': page({ title: 'A', issue: '1' }),
      'rules/r.md': page({ title: 'R', issue: '1' }),
      'rules/r2.md': page({ title: 'R', issue: '2', revises: 'r' }),
    });
    expect([edition.rules, edition.plainPages, edition.withheld.pages]).toEqual([[], [], 4]);
  });

  test('have the departments that hold something', async () => {
    const body =
      '## Where we left off…\n\nHome.[^a]\n\n### Letters\n\nNone.\n\n## Rumours\n\n<Secret>HID</Secret>\n\n## Editorial: On webs\n\nHm.\n\n[^a]: Note.';
    const [issue] = (
      await editionOf({
        'issues/1.md': page({ title: 'A' }, body),
        'rules/r.md': page({ title: 'R', issue: '1' }, 'Do.'),
      })
    ).issues;
    expect(issue.sections.map(({ department, tree }) => [department.id, plainText(tree)])).toEqual([
      ['where-we-left-off', 'Home. Letters None. Note.'],
      ['editorial', 'Hm.'],
      ['rules', 'R Do.'],
    ]);
    expect(plainText(issue.body.tree)).toContain('Rumours Nothing this time. Editorial');
  });

  test('with a misspelt series are a problem', async () => {
    const files = {
      'campaign.yaml': 'title: A\nseries: [Season 1]\n',
      'issues/1.md': page({ title: 'A', series: 'Seasn 1' }),
      'issues/2.md': page({ title: 'A', series: 'Season 2' }),
    };
    expect(await problemsOf(files)).toEqual([expect.stringContaining('Did you mean "Season 1"?')]);
  });
});

test('rules that an issue does not place go under its empty heading for them', async () => {
  const { issues } = await editionOf({
    'issues/1.md': page({ title: 'One' }, '## Rules\n\n## Letters\n\nPost.'),
    'rules/tolls.md': page({ title: 'Tolls', issue: '1' }, 'Pay.'),
  });
  expect(issues[0].body.tree.children.map(({ type }) => type)).toEqual([
    'heading',
    'printedRule',
    'heading',
    'paragraph',
  ]);
});
