import type { Element, Parents, Root } from 'hast';
import { element } from '../../../edition/markup/element.ts';
import type { Manuscript } from '../../manuscript.ts';
import { textOfHtml, findAll } from './elements.ts';
import { classesOf } from './styles.ts';

const menuName =
  /^(?:(?:site|top|main)[-_]?)?(?:nav(?:bar|igation)?|menu|breadcrumbs?|pagination|skip-link)$/i;

/** Takes out what surrounds every page of a site: its menus, and whatever lies outside a marked main text. */
export function dropMenus(page: Root, { leftOut }: Manuscript): void {
  const [main] = findAll(page, (found) => found.tagName === 'main' || roleOf(found) === 'main');
  const holdsMain = (node: Element): boolean =>
    node === main || findAll(node, (found) => found === main).length > 0;
  const clear = (parent: Parents, isOutside: boolean): void => {
    parent.children = parent.children.flatMap((node) => {
      if (node.type !== 'element' || node.tagName === 'head') return node;
      const isDropped = isOutside ? !holdsMain(node) : isMenu(node);
      if (!isDropped) {
        clear(node, isOutside && node !== main);
        return node;
      }
      const line = textOfHtml(node).replace(/\s+/g, ' ').trim();
      if (line) leftOut.push(line);
      return [];
    }) as Element['children'];
  };
  clear(page, !!main);
}

function roleOf({ properties }: Element): string {
  return String(properties['role'] ?? '');
}

function isMenu(node: Element): boolean {
  if (node.tagName === 'nav' || roleOf(node) === 'navigation') return true;
  if (![...classesOf(node), String(node.properties['id'])].some((name) => menuName.test(name))) return false;
  const length = (part: Element): number => textOfHtml(part).replace(/\s/g, '').length;
  return length(element('p', {}, findAll(node, /^a$/))) > length(node) * 0.7;
}
