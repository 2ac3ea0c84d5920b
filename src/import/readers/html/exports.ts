import type { Element, ElementContent, Root } from 'hast';
import { visit } from 'unist-util-visit';
import { allText, findAll, named } from './elements.ts';
import { classesOf } from './styles.ts';

/** Undoes what Google Docs, Word and Notion do to a document when they save it as a web page. */
export function undoExport(page: Root, moved: string[]): void {
  const isMarginComment = ({ tagName, properties }: Element): boolean =>
    tagName === 'a' && /^#(?:cmnt_ref\d|_msoanchor_\d)/.test(String(properties['href']));
  visit(page, 'element', (node) => {
    const { tagName, properties, children } = node;
    const [href, classes] = [String(properties['href']), classesOf(node)];
    const empty = (words = ''): void => {
      moved.push(allText(node));
      Object.assign(node, { tagName: 'span', properties: {}, children: [{ type: 'text', value: words }] });
    };
    const opensWithComment = (part: Element): boolean =>
      /^(?:div|p)$/.test(part.tagName) && findAll(part, isMarginComment).length > 0;
    if (
      tagName === 'div' &&
      children.some((child) => child.type === 'element' && child.tagName === 'p' && opensWithComment(child))
    )
      properties['dataComment'] = '';
    else if (/mso-element:\s*comment/.test(String(properties['style']))) properties['dataComment'] = '';
    else if (/^#(?:cmnt\d|_msocom_\d)/.test(href)) empty();
    else if (href.startsWith('https://www.google.com/url?'))
      properties['href'] = URL.parse(href)?.searchParams.get('q') ?? href;
    else if (classes.includes('checkbox')) empty(classes.includes('checkbox-on') ? '☑ ' : '☐ ');
    else if (
      classes.includes('icon') &&
      tagName !== 'a' &&
      findAll(node, named(/^a$/)).length === 0 &&
      !/\p{L}/u.test(allText(node))
    )
      empty();
    else if (tagName === 'table' && classes.includes('properties')) listProperties(node);
  });
}

/** Notion's table of a page's properties, as a line for each. */
function listProperties(table: Element): void {
  table.tagName = 'p';
  table.properties = {};
  table.children = findAll(table, named(/^tr$/)).flatMap((row): Element['children'] => {
    const [name, value] = findAll(row, named(/^t[hd]$/));
    const parts = (value?.children ?? []).map((part): ElementContent => {
      const classes = part.type === 'element' ? classesOf(part) : [];
      return classes.includes('checkbox')
        ? { type: 'text', value: classes.includes('checkbox-on') ? 'Yes' : 'No' }
        : part;
    });
    // The dot beside a status would part it from its name.
    for (const dot of findAll(row, named(/^div$/))) dot.tagName = 'span';
    const gap = { type: 'text', value: ' ' } as const;
    const label = { type: 'text', value: `${name ? allText(name).trim() : ''}:` } as const;
    return [
      label,
      ...parts.flatMap((part) => [gap, part]),
      { type: 'element', tagName: 'br', properties: {}, children: [] },
    ];
  });
}
