import { hash } from 'node:crypto';
import { partHeader, type Engine, type Volume } from '../engine.ts';
import { suffixes } from '../term-format.ts';
import { isPart, runtimeFile, type Bundle } from './bundle.ts';

/** A short name for some content, which changes when the content does. */
export function digest(content: string | Uint8Array): string {
  return hash('sha256', content).slice(0, 12);
}

/**
 * Arranges Pagefind's files for publishing, without looking inside any. The parts of the index get an ending that
 * every host takes. The rest go into the engine file, less Pagefind's own interfaces.
 */
export function packEngine(bundles: Bundle[]): { engine: Engine; parts: Map<string, Uint8Array> } {
  const parts = new Map<string, Uint8Array>();
  const volumes: Volume[] = [];
  let runtime = '';
  for (const { files, starts } of bundles) {
    const volume: Volume = { files: {}, parts: {} };
    for (const path of new Set([...starts.keys(), ...files.keys()])) {
      const content = Buffer.from(files.get(path)!);
      if (isPart(path)) {
        const name = `index/${digest(content)}.bin`;
        const part = Buffer.concat([Buffer.from(partHeader), content]);
        parts.set(name, part);
        volume.parts[path] = {
          name,
          integrity: `sha256-${hash('sha256', part, 'base64')}`,
          // Without its suffix, a term sorts before the words that it stands for.
          from: starts.get(path)?.slice(0, -suffixes.prose.length),
        };
      } else if (path === runtimeFile) runtime = content.toString();
      else if (!/\.(js|css)$/.test(path) && volumes[0]?.files[path] !== content.toString('base64'))
        volume.files[path] = content.toString('base64');
    }
    volumes.push(volume);
  }
  return { engine: { id: digest(JSON.stringify(volumes)), runtime, volumes }, parts };
}
