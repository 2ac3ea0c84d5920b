export { element, linkTo } from './element.ts';
export { toHtmlTree } from './html.ts';
export { component, toMdxTree } from './mdx.ts';
