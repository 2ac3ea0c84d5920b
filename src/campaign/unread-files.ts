import { posix } from 'node:path';
import { distance } from 'fastest-levenshtein';
import { kindOfFolder, kinds, pageKinds, type PageKind } from '../base/kinds.ts';
import { problem, type Place, type Problem } from '../base/problems.ts';
import { foldFile, startOf } from './files.ts';

/** Obsidian's canvases and bases, and Excalidraw's drawings. They hold notes' text and names. */
export const boardExtension = /\.(?:canvas|base|excalidraw(?:\.md)?)$/i;

/** The kind of page that a file under `content/` is, going by its folder. */
export function kindOfFile(file: string): PageKind | undefined {
  return kindOfFolder(file.split('/')[1]?.toLowerCase() ?? '');
}

function asPath(typed: string): string {
  return foldFile(typed.replaceAll('\\', '/')).replace(/^\.?\/?(?:content\/)?|\/\**$/g, '');
}

/** Tells whether the `ignore` setting names a file or a folder that it is in, at any depth. */
export function ignoring(names: string[]): (file: string) => boolean {
  const paths = names.map(asPath);
  return (file) =>
    paths.some((path) => {
      const within = `${foldFile(file).slice('content'.length)}/`;
      return path.includes('*')
        ? posix.matchesGlob(foldFile(file), `content/**/${path}{,/**}`)
        : within.includes(`/${path}/`) || within.endsWith(`/${path}.md/`);
    });
}

/** A slip in `ignore` would publish the folder that it was meant to keep out. */
export function ignoreSlips(names: string[], files: string[], place: Place): Problem[] {
  return names.flatMap((name) => {
    if (files.some(ignoring([name]))) return [];
    const last = posix.basename(asPath(name));
    const folders = new Set(files.flatMap((file) => file.split('/').slice(1, -1)));
    const meant = [...folders].find(
      (folder) => distance(foldFile(folder), last) <= Math.min(2, last.length / 4),
    );
    return meant ? problem(place, `There is no folder "${name}" to ignore.`, `Did you mean "${meant}"?`) : [];
  });
}

/** A warning for each folder of notes, such as `issue`, whose name is nearly that of a folder for pages. */
export function nearlyPageFolders(notes: string[]): Problem[] {
  const byFolder = Map.groupBy(notes, (file) => file.split('/')[1]!);
  return [...byFolder].flatMap(([folder, [file]]) => {
    const meant = pageKinds
      .map((kind) => kinds[kind].folder)
      .find((each) => distance(each, foldFile(folder)) === 1);
    if (!meant) return [];
    const fix = `To publish them, move them into content/${meant}. Otherwise add "${folder}" to the "ignore" setting.`;
    return {
      ...problem(startOf(file!), `The notes in "${folder}" are never published.`, fix),
      warning: true,
    };
  });
}
