import { DOMParser } from '@xmldom/xmldom';
import { strFromU8 } from 'fflate';
import { Refusal } from '../../../base/problems.ts';

export const damaged =
  'It is not a Word file, or it is damaged or locked. Open it in Word and save it again as .docx.';

export function parseXml(bytes: Uint8Array | undefined): Document {
  const refuse = (): never => {
    throw new Refusal(damaged);
  };
  const parser = new DOMParser({
    errorHandler: { warning: () => undefined, error: refuse, fatalError: refuse },
  });
  return parser.parseFromString(bytes ? strFromU8(bytes).replace(/^\uFEFF/, '') : '<none/>', 'text/xml');
}

export function childrenOf(parent: Node | undefined, name?: string): Element[] {
  const found: Element[] = [];
  for (let node = parent?.firstChild; node; node = node.nextSibling) {
    if (node.nodeType === node.ELEMENT_NODE && (!name || node.nodeName === name)) found.push(node as Element);
  }
  return found;
}

/** The first element at the end of a path of names. */
export function child(parent: Node | undefined, ...path: string[]): Element | undefined {
  return path.reduce((node, name) => childrenOf(node, name)[0], parent as Element | undefined);
}

export function valueOf(parent: Node | undefined, ...path: string[]): string | undefined {
  return child(parent, ...path)?.getAttribute('w:val') || undefined;
}

export function allOf(parent: Document | Element, name: string): Element[] {
  return Array.from(parent.getElementsByTagName(name));
}

/** A new element in the document that `near` is in. Text is given as a string. */
export function make(
  near: Element,
  name: string,
  content: (Element | string)[] = [],
  value?: string,
): Element {
  const made = near.ownerDocument.createElementNS(near.ownerDocument.documentElement.namespaceURI, name);
  if (value !== undefined) made.setAttributeNS(made.namespaceURI, 'w:val', value);
  for (const part of content)
    made.appendChild(typeof part === 'string' ? near.ownerDocument.createTextNode(part) : part);
  return made;
}

export function replace(old: Element, parts: Element[]): void {
  for (const part of parts) old.parentNode?.insertBefore(part, old);
  old.parentNode?.removeChild(old);
}

export function textOf(parent: Element): string {
  return allOf(parent, 'w:p')
    .map((paragraph) =>
      allOf(paragraph, 'w:t')
        .map(({ textContent }) => textContent)
        .join(''),
    )
    .join(' ')
    .trim();
}
