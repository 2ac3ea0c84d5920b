export { element, linkTo } from './element.ts';
export { toHtmlTree, toRuns, type LiveNode } from './html.ts';
export { toMdx } from './mdx.ts';
export { outOfDate } from './quoted.ts';
