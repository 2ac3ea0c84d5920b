import { unescape } from 'node:querystring';
import type { CustomPlugin, XastElement } from 'svgo';
import { textOf } from './drawing.ts';

/** Editors name an id after its layer. svgo's own plugin leaves them all when there is a style sheet. */
export const dropUnusedIds: CustomPlugin = {
  name: 'dropUnusedIds',
  fn() {
    const named: XastElement[] = [];
    const used = new Set<string>();
    return {
      element: {
        enter(element) {
          const { id, begin = '', end = '', ...others } = element.attributes;
          if (id !== undefined) named.push(element);
          const css = element.name === 'style' ? textOf(element) : '';
          const references = [...Object.values(others), css].join(' ').match(/#[^#)'"]*/g) ?? [];
          for (const reference of references) used.add(unescape(reference.slice(1)).trim());
          for (const word of [...references, begin, end].join(' ').split(/[^\p{L}\p{N}_-]+/u)) used.add(word);
        },
      },
      root: {
        exit() {
          for (const { attributes } of named) if (!used.has(attributes.id ?? '')) delete attributes.id;
        },
      },
    };
  },
};
