import type { Plugin } from 'vite';
import { paletteCss } from '../../base/palette.ts';

const name = 'virtual:questcrier/palette.css';
const filter = { id: new RegExp(`^\0?${name}$`) };

/** Gives the site its colours as a stylesheet, in the same layer as its other tokens. */
export const paletteModule: Plugin = {
  name,
  resolveId: { filter, handler: () => `\0${name}` },
  load: { filter, handler: () => `@layer site { ${paletteCss()} }` },
};
