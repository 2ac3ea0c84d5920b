import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openPage } from '../support/browser.ts';
import { makeCampaign, page, saveAtOnce, writeFiles } from '../support/campaign.ts';
import { checkout, questcrier, startServer } from '../support/cli.ts';
import { buildSite, everyFile, serve } from '../support/site.ts';

const manual = readFileSync(join(checkout, 'docs/components.md'), 'utf8');
const example = (language: string) => new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``).exec(manual)![1];

function campaign(text: string, components = {}) {
  const root = makeCampaign({ 'issues/1.md': page({ title: 'One' }, text) });
  writeFiles(join(root, 'components'), {
    'Telegram.astro': example('astro'),
    'Torches.tsx': example('tsx'),
    ...components,
  });
  return root;
}

const fold = `import { useState } from 'react';
import './fold.css';
export default function Fold({ children }) {
  const [isOpen, open] = useState(false);
  return <div class="fold"><button onClick={() => open(true)}>Unfold</button>{isOpen && children}</div>;
}`;
const text = `${example('md')}\n<Torches start="6" />\n\n<Fold>\n\nSee [[One]].\n\n</Fold>\n\n<Secret><Doom /></Secret>`;
const others = {
  'Fold.tsx': fold,
  'fold.css': '.fold { padding-left: 7px }',
  'Doom.astro': '<b>zqdoom</b><style>b::after { content: "zqdoom" }</style><script>self.zqdoom = 1</script>',
};

async function useComponents(url: string) {
  const { page: tab, errors } = await openPage(`${url}issues/1/`);
  expect(await tab.locator('article aside').innerText()).toMatch(/^Wire from Odo\s+Come at once\./);
  expect(await tab.locator('article aside').evaluate((aside) => getComputedStyle(aside).borderStyle)).toBe(
    'dashed',
  );
  await tab.waitForFunction(() => !document.querySelector('astro-island[ssr]'));
  await tab.getByRole('button', { name: 'Torches: 6' }).click();
  await tab.getByRole('button', { name: 'Torches: 5' }).waitFor();
  await tab.getByRole('button', { name: 'Unfold' }).click();
  expect(await tab.locator('.fold a').evaluate((link) => link.href)).toBe(`${url}issues/1/`);
  expect(await tab.locator('.fold').evaluate((box) => getComputedStyle(box).paddingLeft)).toBe('7px');
  expect(errors).toEqual([]);
  return tab;
}

test("a campaign's components work in a folder of a host, and a secret one is not shipped", async () => {
  const root = campaign(text, others);
  expect((await questcrier(['check', '--root', root])).stdout).toBe('No problems.\n');
  const site = await buildSite(root);
  expect(
    [...everyFile(site)].filter((file) => /doom|a trap/i.test(file.join())).map(([name]) => name),
  ).toEqual([]);
  const { url, close } = await serve(site, 'north');
  await useComponents(url).finally(close);
});

test('the preview follows a component as it is changed, broken and mended', async () => {
  const root = campaign(text, others);
  const { url, close } = await startServer(['dev', '--root', root]);
  try {
    const tab = await useComponents(url);
    const save = (code: string) => saveAtOnce(root, 'components/Telegram.astro', code);
    save(example('astro').replace('Wire from', 'Cable from'));
    await tab.getByText('Cable from Odo').waitFor();
    save(example('astro').replace('Astro.props;', 'Astro.props;\nfrom.a.b;'));
    await tab.getByText('components/Telegram.astro:3').waitFor();
    save(example('astro').replace('Astro.props;', 'Astro.props;\n\nconst = 1;'));
    await tab.getByText('components/Telegram.astro:4').waitFor();
    save('---\nimport { word } from "./words.ts";\n---\n<p>{word}<slot /></p>');
    await tab.getByText('There is no "./words.ts" to import.').waitFor();
    saveAtOnce(root, 'components/words.ts', 'export const word = "Imported";');
    await tab.getByText('Imported').waitFor();
    save(example('astro'));
    await tab.getByText('Wire from Odo').waitFor();
  } finally {
    await close();
  }
}, 240_000);

test('a broken component that only a secret uses is a warning', async () => {
  const root = campaign('<Torches />\n\n<Secret><Bad /></Secret>', { 'Bad.astro': '{nothing.here}' });
  expect(await questcrier(['check', '--root', root])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^components.Bad.astro:1:\d+ +Warning/),
  });
});

test.each([
  ['check', 'Bad.astro', '---\nconst a = 1;\nconst = 2;\n---\n<p>{a}</p>', 3, 'This component fails'],
  ['build', 'Bad.astro', '---\nconst a = {};\n---\n<p>\n  {a.b.c}\n</p>', 5, 'used at content/issues/1.md:5'],
  ['check', 'Bad.tsx', 'export default function Bad() {\n\n  return 1 +;\n}', 3, 'This component fails'],
  ['check', 'Bad.tsx', 'export default function Bad() {\n  return <p>{window.name}</p>;\n}', 2, 'useEffect'],
  [
    'check',
    'Bad.tsx',
    "\nimport pad from 'no-such-library';\nexport default () => <p>{pad()}</p>;",
    2,
    'no "no-such-library"',
  ],
  [
    'check',
    'Bad.astro',
    "---\nimport text from '../content/issues/1.md?raw';\n---\n{text}",
    2,
    'other files in components/',
  ],
  ['check', 'Bad.tsx', 'export function Bad() {\n  return <p />;\n}', 1, 'default'],
])('%s names the line of a broken %s: %j', async (command, file, code, line, words) => {
  const result = await questcrier([command, '--root', campaign('<Bad />', { [file]: code })]);
  expect(result.stdout + result.stderr).toMatch(new RegExp(`^components/${file}:${line}:\\d+ .*\\n.*`, 'm'));
  expect(result.stdout + result.stderr).toContain(words);
  expect(result.code).toBe(1);
});
