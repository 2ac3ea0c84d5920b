import type { Heading, RootContent } from 'mdast';
import type { Config } from '../../campaign/config.ts';
import { footnotesIn, shareFootnotes } from '../footnotes.ts';
import type { NewPage } from '../manuscript.ts';
import { paragraph } from '../nodes.ts';
import { isPrintable, noRule } from '../patterns.ts';
import { bylineOf } from '../structure/bylines.ts';
import { headsRules, nestHeadings, sectionEnd } from '../structure/outline.ts';
import { allText, lineOf, nonWordsIn } from '../tree.ts';

const oneRule = /^(?:(?:new|house|optional) )+rule ?[:–—-] *(?=\S)/i;

/** Takes each section under a rules heading out of an issue. `place` makes it a page, and returns the rule's id. */
export function takeRules(issue: NewPage, config: Config, place: (rule: NewPage) => string): void {
  const blocks = issue.tree.children.filter(({ type }) => type !== 'footnoteDefinition');
  const kept: RootContent[] = [];
  let open: { depth: number; author?: string } | undefined;

  for (let at = 0; at < blocks.length; at++) {
    const block = blocks[at] as RootContent;
    if (block.type === 'byline' && open) open.author ??= lineOf(block);
    if (block.type !== 'heading') {
      kept.push(block);
      continue;
    }
    const title = lineOf(block);
    if (open && block.depth <= open.depth) open = undefined;
    const isWanted = open ? block.depth === open.depth + 1 && !noRule.test(title) : oneRule.test(title);
    const body = isWanted ? blocks.slice(at + 1, sectionEnd(blocks, at)) : [];
    if (!body.some((part) => lineOf(part)) || !isPrintable(title)) {
      if (!open && headsRules(block, config)) open = { depth: block.depth };
      kept.push(block);
      continue;
    }
    at += body.length;
    // The signature that ends the whole article is not part of its last rule.
    const signature =
      open?.author && bylineOf(lineOf(body.at(-1) as RootContent))?.name === open.author
        ? body.splice(-1)
        : [];
    const rule = ruleFrom(block, body, issue, open?.author);
    issue.rules.push(rule);
    kept.push({ type: 'placement', what: 'rule', name: place(rule) }, ...signature);
  }

  const whole = { ...issue.tree };
  issue.tree.children = kept;
  issue.manuscript.moved.push(...footnotesIn(whole).values().map(allText));
  shareFootnotes(
    whole,
    [issue, ...issue.rules].map(({ tree }) => tree),
  );
}

function ruleFrom(
  heading: Heading,
  body: RootContent[],
  issue: NewPage,
  author: string | undefined,
): NewPage {
  const { manuscript, fields } = issue;
  const own = body[0]?.type === 'byline' ? lineOf(body.shift() as RootContent) : undefined;
  manuscript.moved.push(lineOf(heading), own ?? '');
  nestHeadings(body);
  return {
    kind: 'rule',
    id: '',
    fields: {
      title: lineOf(heading)
        .replace(oneRule, '')
        .replace(/(?<=\S):$/, ''),
      issue: issue.id,
      author: own ?? author,
      secret: fields.secret,
      draft: fields.draft,
    },
    tree: { type: 'root', children: [paragraph(nonWordsIn(heading)), ...body] },
    manuscript,
    rules: [],
  };
}
