import { fromHtml } from 'hast-util-from-html';
import type { Nodes } from 'hast';
import { expect, test } from 'vitest';
import cases from '../cases/own.json' with { type: 'json' };
import { makeCampaign, writeFiles } from '../support/campaign.ts';
import { buildSite, everyFile } from '../support/site.ts';

function wordsIn(node: Nodes): string {
  if (node.type === 'text') return node.value;
  if (node.type === 'element' && ['script', 'style'].includes(node.tagName)) return '';
  return 'children' in node ? node.children.map(wordsIn).join('') : '';
}

test.each(cases)('$name', async ({ settings = '', files, ...expected }) => {
  const root = makeCampaign({ 'campaign.yaml': `title: Tallow\nurl: https://example.org/\n${settings}` });
  writeFiles(root, files);
  const site = everyFile(await buildSite(root));
  const textOf = (name: string) => wordsIn(fromHtml(site.get(name)!)).replace(/\s+/g, ' ');
  const text = [...site.keys()]
    .filter((name) => name.endsWith('.html'))
    .map(textOf)
    .join('\n');

  for (const address of expected.pages ?? []) expect([...site.keys()]).toContain(`${address}index.html`);
  for (const words of expected.front ?? []) expect(textOf('index.html')).toContain(words);
  for (const words of expected.shows ?? []) expect(text).toContain(words);
  for (const words of expected.absent ?? []) expect(text).not.toContain(words);
  for (const words of expected.hides ?? [])
    expect([...site].filter(([, content]) => content.includes(words))).toEqual([]);
});
