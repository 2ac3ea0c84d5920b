import type { Blockquote, Code, Html, Image, InlineCode, Link, Parents, Root, Text } from 'mdast';
import { defaultHandlers, type Handle, type Info, type State } from 'mdast-util-to-markdown';
import remarkGfm from 'remark-gfm';
import remarkStringify from 'remark-stringify';
import { unified } from 'unified';
import type { Byline, Callout, Element, Placement, Secret, Wikilink } from '../../campaign/dialect/nodes.ts';
import { walk } from '../../campaign/dialect/text.ts';
import { isPhrasing } from '../../edition/text.ts';
import { withoutCommentStarts, writeComment, writeProse } from './prose.ts';

const isOneLine = ({ stack }: State): boolean =>
  stack.some((name) => /^(?:tableCell|headingAtx)$/.test(name));

/** The writer looks ahead to a node's first character, and would otherwise write the node twice to see it. */
function starting(first: string, handle: Handle): Handle {
  return Object.assign(handle, { peek: () => first });
}

function inner(node: Parents, state: State, info: Info, around: string): string {
  return state.containerPhrasing(node as Link, { ...info, before: around, after: around });
}

function tagged(tag: string, node: Secret | Element | Byline, state: State, info: Info): string {
  if (node.children.every(isPhrasing)) return `<${tag}>${inner(node, state, info, '>')}</${tag}>`;
  return `<${tag}>\n\n${state.containerFlow(node as Root & typeof node, info)}\n\n</${tag}>`;
}

/** Writes emphasis with stars, or with a tag beside a letter or bracket, where stars would be misread. */
function marked(stars: string, tag: string): Handle {
  return starting(stars.charAt(0), (node: Element, _, state, info) => {
    const isTouching = /[\p{L}\p{N})\]%*~]/u.test(info.before) || /[\p{L}\p{N}(*~]/u.test(info.after);
    const isNested = info.before === '\0';
    return isTouching && !isNested
      ? tagged(tag, node, state, info)
      : stars + inner(node, state, info, '\0') + stars;
  });
}

const withClosingTags = new WeakSet<State>();

const handlers: Record<string, Handle> = {
  root(node: Root, parent, state, info) {
    walk(node, (each) => void ('value' in each && each.value.includes('</') && withClosingTags.add(state)));
    return defaultHandlers.root(node, parent, state, info);
  },
  text: (node: Text, _, state, info) =>
    writeProse(
      isOneLine(state) ? node.value.replaceAll('\n', ' ') : node.value,
      state,
      info,
      withClosingTags.has(state),
    ),
  strong: marked('**', 'b'),
  emphasis: marked('*', 'i'),
  delete: marked('~~', 'del'),
  // A backslash would be left showing if the line after it were taken out as private.
  break: (_node, parent, state, { after }) =>
    isOneLine(state) || parent?.type !== 'paragraph' || /[<%]/.test(after) ? '<br>' : '\\\n',
  heading(node, _, state, info) {
    const exit = state.enter('headingAtx');
    const exitPhrasing = state.enter('phrasing');
    const words = state.containerPhrasing(node, { ...info, before: '# ', after: '\n' });
    exitPhrasing();
    exit();
    return `${'#'.repeat(node.depth)} ${words}`;
  },
  html: starting('%', ({ value }: Html, _, state, { before, after }) => {
    // A third % would be read as part of the comment's mark.
    return (before === '%' ? ' ' : '') + writeComment(value, isOneLine(state)) + (after === '%' ? ' ' : '');
  }),
  code: (node: Code, ...rest) =>
    defaultHandlers.code({ ...node, value: withoutCommentStarts(node.value) }, ...rest),
  inlineCode: starting('`', (node: InlineCode, parent, state) => {
    const written = defaultHandlers.inlineCode(
      { ...node, value: withoutCommentStarts(node.value) },
      parent,
      state,
    );
    return state.stack.includes('tableCell') ? written.replaceAll('|', '\\|') : written;
  }),
  link: starting('[', (node: Link, parent, state, info) => {
    const url = node.url.trim().replace(/%(?![\da-fA-F]{2})|[\s<>{}|\\]/g, encodeURIComponent);
    const [only, more] = node.children;
    if (!more && only?.type === 'text' && only.value === url && /^\w+:\/\//.test(url)) return `<${url}>`;
    return defaultHandlers
      .link({ ...node, url, title: undefined }, parent, state, info)
      .replace(/\\&(?!#?\w+;)/g, '&');
  }),
  image: starting('!', (node: Image, ...rest) =>
    defaultHandlers.image({ ...node, alt: withoutCommentStarts(node.alt ?? '') }, ...rest),
  ),
  secret: starting('<', (node: Secret, _, state, info) => tagged('Secret', node, state, info)),
  element: starting('<', (node: Element, _, state, info) => tagged(node.tag, node, state, info)),
  byline: (node: Byline, _, state, info) => tagged('Byline', node, state, info),
  placement: ({ name }: Placement) => `<Rule id="${name}" />`,
  wikilink: starting('[', ({ name, heading, words, embed }: Wikilink, _, state) => {
    const bar = state.stack.includes('tableCell') ? '\\|' : '|';
    const label = words ? bar + withoutCommentStarts(words).replaceAll('|', bar) : '';
    return `${embed ? '!' : ''}[[${name}${heading ? `#${heading}` : ''}${label}]]`;
  }),
  callout({ kind, children: [title, ...body] }: Callout, parent, state, info) {
    const words =
      title && 'children' in title ? state.handle({ ...title, type: 'paragraph' }, parent, state, info) : '';
    const quote = defaultHandlers.blockquote(
      { type: 'blockquote', children: body } as Blockquote,
      parent,
      state,
      info,
    );
    const gap = body[0]?.type === 'paragraph' ? '' : '>\n';
    return (
      `> [!${kind}] ${words.replace(/\\?\n/g, ' ')}`.trimEnd() + (body.length > 0 ? `\n${gap}${quote}` : '')
    );
  },
};

const writer = unified()
  // One long cell would otherwise pad every row of its table.
  .use(remarkGfm, { stringLength: (cell) => Math.min(cell.length, 40) })
  .use(remarkStringify, { bullet: '-', rule: '-', resourceLink: true, handlers });

/** A tree as a page's text, in our dialect. */
export function writeMarkdown(tree: Root): string {
  return writer.stringify(tree);
}
