import { expect, test } from 'vitest';
import { imported, sentence } from './support.ts';

const prose = `${sentence}\n`;

test.each([
  [
    'unmarked titles',
    'Session 1.txt',
    `${prose}New Rules\nWading\n${prose}Camping\n${prose}Next Session\n${prose}`,
  ],
  [
    'wiki headings',
    'Session 1.txt',
    `${prose}\n== Rule Changes ==\n\n=== Wading ===\n\n${prose}\n=== Camping ===\n\n${prose}\n== Loot ==\n\n${prose}`,
  ],
  [
    'headings of one level',
    'Session 1.html',
    `${prose}<h2>House Rules</h2><h2>Wading</h2>${prose}<h2>Camping</h2>${prose}<h2>Letters</h2>${prose}`,
  ],
  [
    'bold lines',
    'Session 1.md',
    `## House Rules\n\n**Wading**\n\n${prose}\n**Camping**\n${prose}\n## Loot\n\n**Rope**\n\n${prose}`,
  ],
])('rules are found by %s', async (_, name, content) => {
  const { edition, body } = await imported({ [name]: content });
  expect(edition.rules.map(({ id }) => id).sort()).toEqual(['camping', 'wading']);
  expect(body('rules/camping')).toBe(sentence);
});

test("a series revises its own rule, though another series' has that title", async () => {
  const issue = (title: string) => `<h1>${title}</h1><h2>House Rules</h2><h3>Wading</h3>${prose}`;
  const { file, report } = await imported({
    'a.html': issue('The Tollgate, Issue 1'),
    'b.html': issue('Marsh News, Issue 5'),
    'c.html': issue('Marsh News, Issue 6'),
  });
  expect(file('rules/wading-5-6')).toContain('revises: wading-5');
  expect(report).toContain('This may be a version of the rule "wading"');
});

test("an issue's rule that has a note of its own too is pointed out", async () => {
  const { report } = await imported({
    'Rules/Wading.md': prose,
    'Session 1.md': `## House Rules\n\n### Wading\n\n${prose}`,
  });
  expect(report).toContain('This may be a version of the rule "wading"');
});

const runIns = `**Wading.** ${prose}\n**Example:** Odo wades, and is swept off.\n\n**Camping**: ${prose}`;

test.each([
  ['House Rules.md', runIns],
  ['Travel.md', runIns],
  ['House Rules.md', `## Travel\n\n- **Wading** – ${prose}- ***Camping.*** ${prose}`],
  ['House Rules.html', `<p><b>Wading:</b> ${prose}<br><b>Camping:</b> ${prose}`],
])('run-in titles in %s become rules when rules are asked for', async (name, content) => {
  const { edition, body } = await imported({ [name]: content }, { as: 'rule' });
  expect(edition.rules.map(({ title }) => title).sort()).toEqual(['Camping', 'Wading']);
  expect(body('rules/camping')).toBe(sentence);
  expect((await imported({ [name]: content })).files).toHaveLength(1);
});

test("run-in titles under an issue's rules heading become rules, and those elsewhere don't", async () => {
  const { edition } = await imported({ 'Session 1.md': `**Odo.** ${prose}\n## House Rules\n\n${runIns}` });
  expect(edition.rules.map(({ id }) => id).sort()).toEqual(['camping', 'wading']);
});

test("one rule's own run-in points stay in it", async () => {
  const spell = `*A charm*\n\n**Range:** 30 feet\n\n${prose}\n**At higher ranks.** ${prose}\n**Ending it.** ${prose}`;
  expect((await imported({ 'Fog.md': spell }, { as: 'rule' })).files).toHaveLength(1);
});
