import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { distance } from 'fastest-levenshtein';
import { kindOfFolder, kinds, pageKinds, type PageKind } from '../base/kinds.ts';
import { problem, type Place, type Problem } from '../base/problems.ts';
import { slug } from '../base/slug.ts';
import { foldFile, startOf } from './files.ts';
import { stylesheetFile } from './look.ts';
import { configFile } from './settings-file.ts';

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

/** A warning for each folder of notes that is named nearly as one for pages is, or after one of the `kinds` setting. */
export function nearlyPageFolders(notes: string[], ownKinds: { id: string; title: string }[]): Problem[] {
  const byFolder = Map.groupBy(notes, (file) => file.split('/')[1]!);
  return [...byFolder].flatMap(([folder, [file]]) => {
    const isKind = ownKinds.some(({ id, title }) => [id, slug(title)].includes(slug(folder)));
    const meant = isKind
      ? kinds.lore.folder
      : pageKinds.map((kind) => kinds[kind].folder).find((each) => distance(each, foldFile(folder)) === 1);
    if (!meant) return [];
    const fix = `To publish them, move them into content/${meant}. Otherwise add "${folder}" to the "ignore" setting.`;
    return {
      ...problem(startOf(file!), `The notes in "${folder}" are never published.`, fix),
      warning: true,
    };
  });
}

/** A warning for a stylesheet or components on the wrong side of `content/`, where they would do nothing. */
export function misplacedLook(root: string, files: string[]): Problem[] {
  const warn = (file: string, fix: string): Problem[] => [
    { ...problem(startOf(file), 'This file does nothing here.', fix), warning: true },
  ];
  const component = files.find((file) => /^content\/components\/.*\.(?:astro|[jt]sx)$/i.test(file));
  const isSheetAbove =
    !files.some((file) => stylesheetFile.test(file)) && existsSync(join(root, 'theme.css'));
  return [
    ...(isSheetAbove ? warn('theme.css', 'Move it into the content folder.') : []),
    ...(component ? warn(component, 'Move the components folder up, so that it is beside content.') : []),
  ];
}

/** A file that was surely meant to be read, and would be passed over in silence. */
export function misnamed(file: string, settings: string): Problem[] {
  if (configFile.test(file)) {
    return [
      problem(startOf(file), `The campaign's settings are already in ${settings}.`, 'Keep one of the two.'),
    ];
  }
  if (/^content\/theme\.css\.(txt|rtf|css)$/i.test(file)) {
    const message = "This looks like the site's stylesheet, but its name doesn't end as that does.";
    return [problem(startOf(file), message, 'Save it as plain text, named theme.css.')];
  }
  if (!kindOfFile(file) || !/\.(mdx?\.(txt|rtf)|markdown|mxd)$/i.test(file)) return [];
  const fix = 'Save it as plain text, with a name that ends in .md or .mdx.';
  return [problem(startOf(file), "This looks like a page, but its name doesn't end as a page's does.", fix)];
}
