import type { Element, Root } from 'hast';
import type { List, Parents, RootContent } from 'mdast';
import { visit } from 'unist-util-visit';
import { runsOf } from '../../runs.ts';
import { textOfHtml, findAll } from './elements.ts';
import { classesOf } from './styles.ts';

/** Undoes what Google Docs, Word and Notion do to a document when they save it as a web page. */
export function undoExport(page: Root): void {
  const replace = (node: Element, value: string): void => {
    Object.assign(node, { tagName: 'span', properties: {}, children: [{ type: 'text', value }] });
  };
  visit(page, 'element', (node) => {
    const { tagName, properties } = node;
    const [href, classes] = [String(properties['href']), classesOf(node)];
    if (isMarginComment(node)) properties['dataComment'] = '';
    else if (/^#(?:cmnt\d|_msocom_\d)/.test(href)) replace(node, '');
    else if (href.startsWith('https://www.google.com/url?'))
      properties['href'] = new URL(href).searchParams.get('q') ?? href;
    else if (classes.includes('checkbox') && !textOfHtml(node))
      replace(node, classes.includes('checkbox-on') ? '☑ ' : '☐ ');
    else if (classes.includes('icon') && tagName !== 'a' && !/\p{L}/u.test(textOfHtml(node)))
      replace(node, '');
    else if (tagName === 'table' && classes.includes('properties')) listProperties(node);
  });
}

/** Google Docs gives each comment a `div` that opens with a link back to its place. Word marks it by a style. */
function isMarginComment({ tagName, properties, children }: Element): boolean {
  const first = tagName === 'div' ? children.find((child) => child.type === 'element') : undefined;
  const [link] = first?.tagName === 'p' ? findAll(first, /^a$/) : [];
  return (
    /^#cmnt_ref\d/.test(String(link?.properties['href'])) ||
    /mso-element:\s*comment/.test(String(properties['style']))
  );
}

/** Notion's table of a page's properties, as a line for each. */
function listProperties(table: Element): void {
  const rows = findAll(table, /^tr$/);
  Object.assign(table, { tagName: 'p', properties: {}, children: [] });
  for (const row of rows) {
    const [name, value] = findAll(row, /^t[hd]$/);
    for (const box of findAll(row, /^div$/)) {
      const state = classesOf(box).find((each) => each.startsWith('checkbox-'));
      if (state) box.children = [{ type: 'text', value: state === 'checkbox-on' ? 'Yes' : 'No' }];
      box.tagName = 'span';
    }
    table.children.push(
      { type: 'text', value: `${name ? textOfHtml(name).trim() : ''}:` },
      ...(value?.children ?? []).flatMap((part) => [{ type: 'text', value: ' ' } as const, part]),
      { type: 'element', tagName: 'br', properties: {}, children: [] },
    );
  }
}

/** Joins the lists that Notion makes, one for each item. */
export function joinLists(parent: Parents): void {
  const numberOf = (node: RootContent): number =>
    node.type === 'list' && node.children.length === 1 ? (node.ordered ? (node.start ?? 1) : Infinity) : NaN;
  const children: RootContent[] = parent.children;
  for (const node of children) if ('children' in node) joinLists(node);
  (parent.children as RootContent[]) = runsOf(children, (a, b) => numberOf(a) + 1 === numberOf(b)).flatMap(
    (run) =>
      run.length > 1
        ? { ...(run[0] as List), children: (run as List[]).flatMap((list) => list.children) }
        : run,
  );
}
