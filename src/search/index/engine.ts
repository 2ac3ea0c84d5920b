import { hash } from 'node:crypto';
import type { IndexFile } from 'pagefind';
import { partHeader, type Engine, type Volume } from '../guide.ts';

/** A short name for some content, which changes when the content does. */
export function digest(content: string | Uint8Array): string {
  return hash('sha256', content).slice(0, 12);
}

/**
 * Arranges Pagefind's files for publishing, without looking inside any. Those in its subfolders are the parts of the
 * index, which get an ending that every host takes. The rest go into the engine file, less Pagefind's own interfaces.
 */
export function packEngine(bundles: IndexFile[][]): { engine: Engine; parts: Map<string, Uint8Array> } {
  const parts = new Map<string, Uint8Array>();
  const volumes: Volume[] = [];
  let runtime = '';
  for (const bundle of bundles) {
    const volume: Volume = { files: {}, parts: {} };
    for (const file of bundle.toSorted((a, b) => (a.path < b.path ? -1 : 1))) {
      const path = file.path.replaceAll('\\', '/');
      const content = Buffer.from(file.content);
      if (path.includes('/')) {
        const name = `index/${digest(content)}.bin`;
        const part = Buffer.concat([Buffer.from(partHeader), content]);
        parts.set(name, part);
        volume.parts[path] = { name, integrity: `sha256-${hash('sha256', part, 'base64')}` };
      } else if (path === 'pagefind.js') runtime = content.toString();
      else if (!/\.(js|css)$/.test(path) && volumes[0]?.files[path] !== content.toString('base64'))
        volume.files[path] = content.toString('base64');
    }
    volumes.push(volume);
  }
  return { engine: { id: digest(JSON.stringify(volumes)), runtime, volumes }, parts };
}
