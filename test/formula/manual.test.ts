import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { init } from '../../src/authoring/init.ts';
import { functionNames } from '../../src/campaign/calculator/functions.ts';
import { calculate } from '../../src/cli/calc/index.ts';
import { loadEdition } from '../../src/edition/index.ts';
import { tempFolder, writeFiles } from '../support/campaign.ts';
import { result, table } from './support.ts';

const read = (name: string) => readFileSync(new URL(`../../docs/${name}`, import.meta.url), 'utf8');

test('the tutorial works when followed step by step in a new campaign', async () => {
  const publish = (rule: string) => {
    const root = tempFolder();
    init(root);
    writeFiles(root, { 'content/rules/swim.md': rule });
    return loadEdition(root);
  };
  let rule = '';
  let commands = 0;
  for (const [whole, , language, text] of read('calculators.md').matchAll(/^(`{3,})(\w+)\n(.*?)^\1$/gms)) {
    if (language === 'md') rule = text;
    if (language === 'calculator') rule = rule.replace(/```calculator.*```/s, () => whole);
    if (language === 'yaml') rule = rule.replace(/```\s*$/, () => `${text}\`\`\``);
    const { calculators } = await publish(rule);
    if (language !== 'console') continue;
    const [command, ...printed] = text.trim().split('\n');
    const [name, ...inputs] = command.replace('$ npx questcrier calc ', '').split(' ');
    const { calculator } = calculators.find((each) => each.name === name)!;
    expect(calculate(calculator, inputs, {}).report.split('\n').slice(0, printed.length)).toEqual(printed);
    commands++;
  }
  expect(commands).toBe(4);
  await expect(publish(rule.replace('×3', '×4'))).rejects.toMatchObject({
    problems: expect.arrayContaining([
      expect.objectContaining({ message: expect.stringContaining('comes to 60') }),
    ]),
  });
});

const tables = read('reference.md')
  .match(/(^\|.*\n)+/gm)!
  .map((lines) =>
    lines
      .trim()
      .split('\n')
      .map((line) =>
        line
          .split('|')
          .slice(1, -1)
          .map((cell) => cell.trim()),
      ),
  );
const rowsUnder = (heading: string) =>
  tables.filter(([headings]) => headings.includes(heading)).flatMap((rows) => rows.slice(2));
const [headings, , ...rows] = tables.find(([first]) => first[0] === 'Light')!;
const light = table('light', ...[headings, ...rows].map((cells) => cells.join('|')));

test.each(rowsUnder('Gives').map((cells) => cells.slice(-2)))(
  "the reference's %s gives %s",
  (formula, gives) => {
    expect(result(formula.slice(1, -1), light).text).toBe(gives);
  },
);

test('the reference lists every function', () => {
  const listed = rowsUnder('Function').flatMap(([names]) => names.match(/\w+/g));
  expect(listed.toSorted()).toEqual(functionNames.toSorted());
});
