import type { Root, RootContent } from 'hast';
import { fromHtml } from 'hast-util-from-html';
import { checkNesting } from '../../limits.ts';

/** The parser reads `size=+2` as the number 2, which is another size. */
const relativeSize = /(<font\b[^<>]{0,200}?\bsize\s*=\s*["']?)([-+]\d)/gi;

/** Parses as a browser does, and refuses what is nested too deep for the steps that follow. */
export function parseHtml(html: string, fragment = false): Root {
  let page: Root;
  try {
    page = fromHtml(
      html.replace(relativeSize, (_, start, step) => start + (3 + Number(step))),
      { fragment },
    );
  } catch (error) {
    if (error instanceof RangeError) checkNesting(Infinity);
    throw error;
  }
  let level: RootContent[] = page.children;
  for (let depth = 0; level.length > 0; depth++) {
    checkNesting(depth);
    level = level.flatMap((node) => (node.type === 'element' ? node.children : []));
  }
  return page;
}
