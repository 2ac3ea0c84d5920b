import postcss, { CssSyntaxError, type Node, type Root } from 'postcss';
import valueParser from 'postcss-value-parser';
import type { Place } from '../../base/problems.ts';
import type { Stylesheet } from '../../campaign/page.ts';
import type { Report } from '../entry.ts';

/** By the start of the parser's own reason. */
const slips: [reason: string, message: string, fix: string][] = [
  ['Unclosed block', 'The "{" of this rule is never closed.', 'Add "}" where the rule ends.'],
  ['Unclosed comment', 'This comment is never closed.', 'Add "*/" where it ends.'],
  ['Unclosed string', 'This quotation mark is never closed.', 'Add its pair.'],
  ['Unclosed bracket', 'This bracket is never closed.', 'Add its pair.'],
  ['Missed semicolon', 'A semicolon is missing here.', 'End each property with ";".'],
  ['Unexpected }', 'This "}" closes nothing.', 'Take it out, or add the "{" that is missing above it.'],
  [
    '',
    "This can't be read as CSS.",
    'Write each property as "name: value;", and each comment between /* and */.',
  ],
];

/** What hides a note in other files, and would here be published and spoil the rule after it. */
const foreignComment = /(?<![:\w/])\/\/|<!--|%%|<\/?secret|#+(?=\s)/i;

export function placeOf({ source }: Node, file: string): Place {
  return { file, line: source?.start?.line ?? 1, column: source?.start?.column ?? 1 };
}

/** The stylesheet's tree, without its comments. Nothing if it is broken. */
export function parseStylesheet({ file, text }: Stylesheet, report: Report): Root | undefined {
  let root: Root;
  try {
    root = postcss.parse(text, { map: false });
  } catch (error) {
    if (!(error instanceof CssSyntaxError)) throw error;
    const { line = 1, column = 1, reason } = error;
    const [, message, fix] = slips.find(([start]) => reason.startsWith(start))!;
    return void report({ file, line, column }, message, fix);
  }

  let isSound = true;
  const refuse = (node: Node, message: string, fix: string): void => {
    report(placeOf(node, file), message, fix);
    isSound = false;
  };
  const clean = (node: Node, css: string): string => {
    const { bare, words } = withoutComments(css);
    const mark = foreignComment.exec(words)?.[0];
    if (mark) refuse(node, `"${mark}" hides nothing in a stylesheet.`, 'Put the note between /* and */.');
    return bare.trim();
  };
  root.walk((node) => {
    // The space around a node may hold comments too.
    node.raws = { before: '', after: '', between: node.type === 'decl' ? ':' : '' };
    if (node.type === 'rule') node.selector = clean(node, node.selector);
    if (node.type === 'atrule') {
      node.params = clean(node, node.params);
      if (/^import$/i.test(node.name))
        refuse(
          node,
          '"@import" would fetch another stylesheet.',
          'Copy its rules here. For a font, put its file in the content folder and use @font-face.',
        );
    }
    if (node.type === 'decl') {
      [node.prop, node.value] = [clean(node, node.prop), clean(node, node.value)];
      if (node.parent === root)
        refuse(node, `"${node.prop}" is outside any rule.`, 'Put it within ":root { … }".');
      // The parser lets a custom property hold anything, and so swallow the line after it.
      else if (/\n\s*[\w-]+\s*:/.test(withoutComments(node.value).words))
        refuse(node, `A semicolon is missing after "${node.prop}".`, 'End each property with ";".');
    }
  });
  root.raws = {};
  keepOnly(root, (node) => node.type !== 'comment');
  return isSound ? root : undefined;
}

/** Removes nodes at every depth. One by one, that would take quadratic time. */
export function keepOnly(parent: { nodes?: Node[] }, isKept: (node: Node) => boolean): void {
  if (!parent.nodes) return;
  parent.nodes = parent.nodes.filter(isKept);
  for (const node of parent.nodes) keepOnly(node as typeof parent, isKept);
}

/** `words` also lacks the strings and addresses, in which any mark is only text. */
function withoutComments(css: string): { bare: string; words: string } {
  const { nodes } = valueParser(css);
  const without = (isDropped: (node: valueParser.Node) => boolean): string =>
    valueParser.stringify(nodes, (node) => (isDropped(node) ? '' : undefined));
  return {
    bare: without(({ type }) => type === 'comment'),
    words: without(
      ({ type, value }) =>
        type === 'comment' || type === 'string' || (type === 'function' && /^url$/i.test(value)),
    ),
  };
}
