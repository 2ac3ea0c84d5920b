import { readCampaign } from '../../src/campaign/read.ts';
import { formatProblem } from '../../src/base/problems.ts';
import { checkCampaign, loadEdition } from '../../src/edition/index.ts';
import { plainText, walk } from '../../src/edition/text.ts';
import { makeCampaign, page } from '../support/campaign.ts';

export function editionOf(files, audience?) {
  return loadEdition(makeCampaign(files), audience);
}

/** What `check` prints, a problem an item. */
export async function problemsOf(files) {
  return (await checkCampaign(readCampaign(makeCampaign(files)))).map(formatProblem);
}

/** A campaign whose issue 1 has this text, from line 5. */
export function withText(body: string, others = {}) {
  return { 'issues/1.mdx': page({ title: 'Thaw' }, body), ...others };
}

export async function treeOf(body: string, others = {}, audience?) {
  return (await editionOf(withText(body, others), audience)).issues[0].body.tree;
}

export async function textOf(body: string, others = {}, audience?) {
  return plainText(await treeOf(body, others, audience));
}

export function nodesOf(tree, type: string) {
  const found = [];
  walk(tree, (node) => void (node.type === type && found.push(node)));
  return found;
}

/** Each link as "words → address". */
export function linksOf(tree) {
  return nodesOf(tree, 'link').map((link) => `${plainText(link)} → ${link.url}`);
}

export const svg = (words = 'x') =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"><text y="15">${words}</text></svg>`;

/** All the text that can be reached from a value, through getters too. */
export function reachable(value, seen = new Set(), found: string[] = []) {
  if (typeof value === 'string') found.push(value);
  else if (typeof value === 'object' && value !== null && !seen.has(value)) {
    seen.add(value);
    for (const [key, item] of Object.entries(value))
      reachable(key === 'sentence' ? item() : item, seen, reachable(key, seen, found));
  }
  return found;
}
