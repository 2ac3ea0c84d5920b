import type { FootnoteDefinition, Nodes, Root } from 'mdast';
import { convertBlocks } from './convert.ts';
import type { Reader } from './reader.ts';
import { trimPhrasing, walk } from './text.ts';

export function footnotesDefinedIn(text: string): string[] {
  return Array.from(text.matchAll(/\[\^([^\]\s]{1,80})\]:/g), ([, name]) => name!.toLowerCase());
}

/** Notes the definitions of links and footnotes. */
export function gatherDefinitions(parsed: Root, reader: Reader): void {
  walk(parsed, (node) => {
    if (node.type === 'definition' && !reader.definitions.has(node.identifier)) {
      reader.definitions.set(node.identifier, node);
    } else if (node.type === 'footnoteDefinition') {
      const message = `There is already a footnote [^${node.label}].`;
      if (reader.footnotes.has(node.identifier))
        reader.report(reader.start(node), message, 'Give it another name.');
      else reader.footnotes.set(node.identifier, node);
    }
    return node.type !== 'paragraph' && node.type !== 'table';
  });
}

/**
 * Adds to a tree the footnotes that it uses, numbered so that their names aren't published. One that only hidden
 * text uses is left out, and so is the mark of one that is wholly secret. Returns the parser's unused ones.
 */
export function attachFootnotes(tree: Root, reader: Reader): FootnoteDefinition[] {
  const notes = new Map<string, FootnoteDefinition>();
  const waiting: Nodes[] = [tree];
  for (const each of waiting) {
    walk(each, (node) => {
      if (!('children' in node) || !node.children.some(({ type }) => type === 'footnoteReference')) return;
      node.children = node.children.filter((child) => {
        if (child.type !== 'footnoteReference') return true;
        let note = notes.get(child.identifier);
        if (!note) {
          const children: FootnoteDefinition['children'] = child.words
            ? [{ type: 'paragraph', children: trimPhrasing(child.words) }]
            : convertBlocks(reader.footnotes.get(child.identifier)?.children ?? [], reader);
          delete child.words;
          note = { type: 'footnoteDefinition', identifier: String(waiting.length), children };
          notes.set(child.identifier, note);
          if (children.length > 0) waiting.push(note);
        }
        child.identifier = note.identifier;
        return note.children.length > 0;
      }) as typeof node.children;
    });
  }
  tree.children.push(...(waiting.slice(1) as FootnoteDefinition[]));
  return [...reader.footnotes].filter(([name]) => !notes.has(name)).map(([, note]) => note);
}
