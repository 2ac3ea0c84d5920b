import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { problem, type Problem } from '../../base/problems.ts';
import { componentsFolder, type ComponentUse } from '../../edition/index.ts';

/** What the compilers and Node put in an error. */
interface Failure {
  message?: string;
  stack?: string;
  id?: string;
  loc?: { file?: string; line?: number; column?: number };
  errors?: Failure[];
}

/** A path in the campaign's `components/`, and not in the site's own folder of that name. */
const place = new RegExp(
  String.raw`(?<!site)(?:^|[\s/\\["'])(${componentsFolder}[/\\][^:?"'\n]+?\.\w+)(?:\?[^:\s]*)?(?::(\d+):(\d+)|(?=\.?(?:["'\s)]|$)))`,
);

const missingImport = /(?:resolve(?: import)?|load(?: url)?|find (?:module|package)|import) ["']?([^"'\s]+)/i;

/** An error as a problem in one of the campaign's components, if that is where it is. `use` was being printed. */
export function componentProblem(error: unknown, root: string, use?: ComponentUse): Problem | undefined {
  const {
    message = String(error),
    stack = '',
    id = '',
    loc,
  } = (error as Failure)?.errors?.[0] ?? (error as Failure);
  const cause = stripVTControlCharacters(message);
  const found = [cause, `${loc?.file ?? id}:${loc?.line ?? 1}:${loc?.column ?? 1}`, stack]
    .map((text) => place.exec(text))
    .filter((match) => match !== null);
  const [, path = use?.file, line = '1', column = '1'] =
    found.find(([, , line]) => Number(line) > 1) ?? found[0] ?? [];
  if (!path) return undefined;
  const file = decodeURI(path.replaceAll('%25', '%')).replaceAll('\\', '/');

  const name =
    /resolve|load url|find (module|package)|could not import/i.test(cause) && missingImport.exec(cause)?.[1];
  if (name) {
    const lines = readFileSync(join(root, file), 'utf8').split('\n');
    const at = {
      file,
      line:
        Math.max(
          lines.findIndex((text) => text.includes(name)),
          0,
        ) + 1,
      column: 1,
    };
    return problem(
      at,
      `There is no "${name}" to import.`,
      'A component can import Preact, and other files in components/.',
    );
  }
  const used = use ? ` It is used at ${use.place.file}:${use.place.line}.` : '';
  const fix = /\b(window|document|localStorage|navigator) is not defined/.test(cause)
    ? 'An island is first drawn while the site is built, so use that only in useEffect or an event.'
    : `Put the code right, or take the tag out.${used}`;
  const words = cause
    .trim()
    .split('\n')[0]!
    .replace(/^\[[\w:-]+\] /, '');
  return problem(
    { file, line: Number(line), column: Math.max(Number(column), 1) },
    `This component fails: ${words}`,
    fix,
  );
}
