import type { Nodes } from 'hast';

/** What Vite and Astro look for in a module's code, even within strings, in order to replace it. */
const bundlerWords =
  /__VITE|__ASTRO|@@ASTRO|\$\$server-islands|import\.meta|process\.env|MDXContent|sourceMappingURL/g;

/** Unicode sets this character aside for a program's own use, so no text has it. */
const splitter = '\uFDD0';

function split<Value>(value: Value): Value {
  if (typeof value !== 'string') return value;
  return value.replace(bundlerWords, (word) => word[0] + splitter + word.slice(1)) as Value;
}

/** Splits those words wherever the GM's text has them, so that the bundler passes them by. It changes the tree. */
export function splitBundlerWords(node: Nodes): void {
  if (node.type === 'text') node.value = split(node.value);
  else if (node.type === 'element') {
    for (const name in node.properties) node.properties[name] = split(node.properties[name]);
  } else if (node.type === 'mdxJsxFlowElement') {
    for (const attribute of node.attributes) attribute.value = split(attribute.value);
  }
  if ('children' in node) for (const child of node.children) splitBundlerWords(child);
}

/** Undoes that in a page, which is given as a character for each byte of its UTF-8. */
export function rejoinBundlerWords(html: string): string {
  return html.replaceAll(Buffer.from(splitter).toString('latin1'), '');
}
