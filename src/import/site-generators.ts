import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { parseDocument } from 'yaml';
import { notionId } from './names.ts';

/** What a file is to the site generator whose folder it lies in. */
export type Role = 'page' | 'machinery' | 'unpublished';

interface Generator {
  /** The names that its settings file can have. */
  settings: string[];
  /** Globs for its templates and its output. */
  machinery: string[];
  /** Globs for what it would not have put on the site, given a way to read a setting as a list. */
  unpublished(setting: (name: string) => string[]): string[];
}

const generators: Generator[] = [
  {
    settings: ['_config.yml', '_config.yaml'],
    machinery: ['_{layouts,includes,sass,plugins,data,site}', 'vendor', '404.*'],
    unpublished(setting) {
      const collections = [
        'posts',
        ...setting('collections'),
        ...setting('include'),
        ...setting('collections_dir'),
      ];
      return [...setting('exclude'), `_!(${collections.map((name) => name.replace(/^_/, '')).join('|')})`];
    },
  },
  {
    settings: ['mkdocs.yml', 'mkdocs.yaml'],
    machinery: ['site', 'overrides', '{.,}venv'],
    unpublished(setting) {
      const docs = posix.join(setting('docs_dir')[0] ?? 'docs', '.');
      const patterns = [...setting('exclude_docs'), ...setting('draft_docs')].filter(
        (line) => line[0] !== '!',
      );
      const outside = docs === '.' ? [] : [`!(${docs.split('/')[0]})`];
      return [...outside, ...patterns.map((line) => `${docs}/${line[0] === '/' ? '.' : '**/'}${line}`)];
    },
  },
  {
    settings: ['ts', 'js', 'mjs'].map((ending) => `docusaurus.config.${ending}`),
    machinery: ['build', 'static'],
    unpublished: () => ['{README,CLAUDE,AGENTS,CONTRIBUTING}.md', '**/_*'],
  },
];

/** A function that gives the role of a file, by its path from `folder` with forward slashes. */
export function rolesIn(folder: string, files: string[]): (file: string) => Role {
  const sites = generators.flatMap(({ settings, machinery, unpublished }) =>
    files
      .filter((file) => settings.includes(posix.basename(file)))
      .map((file) => ({
        top: posix.dirname(file),
        machinery,
        unpublished: unpublished(settingsIn(join(folder, file))),
      })),
  );
  const isFromNotion = files.some((file) => notionId.test(file));
  return (file) => {
    // Notion's own list of what it exported names the private pages too.
    if (isFromNotion && posix.basename(file) === 'index.html') return 'machinery';
    const matches = (role: 'machinery' | 'unpublished'): boolean =>
      sites.some((site) => {
        const path = posix.relative(site.top, file);
        const isIn = (glob: string): boolean =>
          [glob, `${glob}/**`].some((each) => posix.matchesGlob(path, posix.join('.', each)));
        return !path.startsWith('../') && site[role].some(isIn);
      });
    if (/(?:^|\/)_(?:layouts|includes|site)\//.test(file) || matches('machinery')) return 'machinery';
    return matches('unpublished') ? 'unpublished' : 'page';
  };
}

function settingsIn(path: string): (name: string) => string[] {
  return (name) => {
    const document = parseDocument(readFileSync(path, 'utf8'), { schema: 'failsafe', uniqueKeys: false });
    const value: unknown = document.toJS()?.[name] ?? [];
    const items =
      typeof value === 'string' || Array.isArray(value) ? [value].flat() : Object.keys(value as object);
    const lines = items.flatMap((item) => String(item).split('\n'));
    return lines.map((line) => line.replace(/(?:^|\s)#.*/, '').trim()).filter(Boolean);
  };
}
