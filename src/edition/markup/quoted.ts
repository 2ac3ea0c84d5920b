import type { Element } from 'hast';
import type { State } from 'mdast-util-to-hast';
import { t } from '../../language/browser.ts';
import type { RuleVersion } from '../model.ts';
import type { Embed, PrintedRule } from '../nodes.ts';
import { notesOn, outOfDateNotice } from '../views/rule-notes.ts';
import { markOf } from '../withheld.ts';
import { element, linkTo } from './element.ts';
import { secretProperties } from './secret.ts';

function outOfDate(version: RuleVersion): Element {
  const { warning, when, link } = outOfDateNotice(version);
  const words = [element('strong', {}, [warning]), `${when} `, linkTo(version.rule.address, link), '.'];
  return element('p', { className: ['notice'] }, words);
}

/** A rule as an issue printed it. Under its heading stands a way to the rulebook, or a warning that it is out of date. */
export function printedRule(state: State, node: PrintedRule): Element {
  const { version } = node;
  const { rule } = version;
  const { standing, credit, change, warning } = notesOn(version);
  const firstLine = [
    element('span', { className: ['kicker'] }, [standing]),
    credit,
    element('span', { className: ['no-print'] }, [' · ', linkTo(rule.address, t('In the rulebook'))]),
  ];
  const notes = [element('p', { className: ['meta'] }, firstLine)];
  if (change) {
    const words = state.all({ type: 'paragraph', children: node.gist });
    notes.push(element('p', { className: ['meta'] }, [`${t('What changed:')} `, ...words]));
  }
  if (warning) notes.push(outOfDate(version));

  const content = state.all(node);
  content.splice(1, 0, ...notes);
  const section = element('section', { className: ['printed-rule'] }, content);
  return version.withheld ? element('div', secretProperties(markOf(version.withheld)), [section]) : section;
}

export function embed(state: State, node: Embed): Element {
  const source = element(
    'p',
    { className: ['meta'] },
    t.parts('From {source}', { source: linkTo(node.address, node.page.title) }),
  );
  return element('div', { className: ['embed'] }, [...state.all(node), source]);
}
