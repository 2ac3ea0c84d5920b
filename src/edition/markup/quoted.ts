import type { Element } from 'hast';
import type { State } from 'mdast-util-to-hast';
import type { RuleVersion } from '../model.ts';
import type { Embed, PrintedRule } from '../nodes.ts';
import { element } from './element.ts';

function linkTo(address: string, words: string): Element {
  return element('a', { href: encodeURI(address) }, [words]);
}

/** The notice on a version that no longer holds. */
export function outOfDate({ rule }: RuleVersion): Element {
  const { issue } = rule.current;
  return element('p', { className: ['notice'] }, [
    element('strong', {}, [`This rule has since been ${rule.repealed ? 'repealed' : 'revised'}`]),
    issue ? ` (${issue.label}). ` : '. ',
    linkTo(rule.address, rule.repealed ? 'See the repeal' : 'Read the current rule'),
    '.',
  ]);
}

/** A rule as an issue printed it. Under its heading stands a way to the rulebook, or a warning that it is out of date. */
export function printedRule(state: State, node: PrintedRule): Element {
  const { version } = node;
  const { rule } = version;
  const standing = version.repealed ? 'Repealed' : version === rule.versions[0] ? 'Rule' : 'Revised rule';
  const credit = [
    element('span', { className: ['kicker'] }, [standing]),
    version.author ? ` by ${version.author}` : '',
    element('span', { className: ['no-print'] }, [' · ', linkTo(rule.address, 'In the rulebook')]),
  ];
  const notes = [element('p', { className: ['meta'] }, credit)];
  if (version.change) notes.push(element('p', { className: ['meta'] }, [`What changed: ${version.change}`]));
  if (version !== rule.current) notes.push(outOfDate(version));

  const content = state.all(node);
  content.splice(1, 0, ...notes);
  return element(
    'section',
    { className: version.withheld ? ['printed-rule', 'secret'] : ['printed-rule'] },
    content,
  );
}

export function embed(state: State, node: Embed): Element {
  const source = element('p', { className: ['meta'] }, ['From ', linkTo(node.address, node.page.title)]);
  return element('div', { className: ['embed'] }, [...state.all(node), source]);
}
