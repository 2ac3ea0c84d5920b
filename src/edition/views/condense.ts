import type { Link, Paragraph, PhrasingContent, Root, RootContent, Text } from 'mdast';
import type { Address } from '../model.ts';
import type { CalculatorNode, PrintedRule } from '../nodes.ts';
import { markOf } from '../withheld.ts';
import { actOf } from './acts.ts';

const text = (value: string): Text => ({ type: 'text', value });
const paragraph = (...children: PhrasingContent[]): Paragraph => ({ type: 'paragraph', children });
const phrasing = (parts: (Link | string)[]): PhrasingContent[] =>
  parts.map((part) => (typeof part === 'object' ? part : text(part)));
const link = (url: Address, words: string): Link => ({ type: 'link', url, children: [text(words)] });

/**
 * A tree for a page that gathers many: each calculator gives way to a link, and each rule that an issue printed
 * to a notice of it. The tree given is not changed.
 */
export function condense(tree: Root): Root {
  return { ...tree, children: tree.children.flatMap(condensed) };
}

function condensed(node: RootContent): RootContent[] {
  if (node.type === 'calculator') return [calculatorLink(node)];
  if (node.type === 'printedRule') return ruleNotice(node);
  if (!('children' in node) || node.type === 'paragraph' || node.type === 'table') return [node];
  return [{ ...node, children: node.children.flatMap(condensed) } as RootContent];
}

function calculatorLink({ published }: CalculatorNode): Paragraph {
  const { current, address, rule, calculator } = published;
  const { t } = rule;
  const { title } = calculator;
  if (current) return paragraph(...phrasing(t.parts('Calculator: {title}', { title: link(address, title) })));
  return paragraph(
    ...phrasing(
      t.parts('Calculator: {title}, since changed. See {rule}', {
        title,
        rule: link(rule.address, rule.title),
      }),
    ),
  );
}

function ruleNotice({ version, gist, children: [heading] }: PrintedRule): RootContent[] {
  const { rule } = version;
  const isCurrent = version === rule.current;
  const { t } = rule;
  const act = { Set: t('New rule'), Revised: t('Revised'), Repealed: t('Repealed') }[actOf(version)];
  const today = { rule: link(rule.address, t('the rule today')) };
  const since = phrasing([
    ' ',
    ...(rule.repealed
      ? t.parts('Since repealed: see {rule}.', today)
      : t.parts('Since revised: see {rule}.', today)),
  ]);
  const title = link(isCurrent ? rule.address : version.address, version.title);
  const words = paragraph(
    { type: 'strong', children: [text(`${act}.`)] },
    text(' '),
    ...gist,
    ...(isCurrent ? [] : since),
  );
  const notice =
    heading?.type === 'heading' ? [{ ...heading, children: [title] }, words] : [paragraph(title), words];
  const mark = markOf(version.withheld);
  return mark ? [{ type: 'secret', block: true, ...mark, children: notice }] : notice;
}
