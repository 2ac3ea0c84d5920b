import { join } from 'node:path';
import { writeWithFolder } from '../base/folders.ts';
import { countKinds } from '../base/kinds.ts';
import { formatProblem } from '../base/problems.ts';
import { tally } from '../base/tally.ts';
import type { ImportOptions, Outcome } from './index.ts';
import { isRuler } from './readers/text/lines.ts';
import { clip } from './patterns.ts';
import type { PageFile, Remark } from './writing/files.ts';

const shownOfEach = 15;

const reportFile = '.questcrier/import-report.txt';

/** A report short enough to read. What it has no room for is saved in a file that it names, except on a dry run. */
export function reportImport(outcome: Outcome, options: ImportOptions): string {
  const [full, short] = [describeImport(outcome, options), describeImport(outcome, options, reportFile)];
  if (full === short || options.dryRun || outcome.files.length === 0) return full;
  const path = join(options.root, reportFile);
  writeWithFolder(path, `${full}\n`);
  return short;
}

/**
 * What was done, then what to look at, the worst first. Long lists are cut short if `fullReport` names a file that has
 * them.
 */
function describeImport(outcome: Outcome, { publish, dryRun }: ImportOptions, fullReport?: string): string {
  const { files, failures, problems, lost, doubts, leftOut, unchanged, started } = outcome;
  const section = (title: string, items: string[]): string[] => {
    const shown = !fullReport || items.length <= shownOfEach + 1 ? items : items.slice(0, shownOfEach);
    const more =
      shown.length < items.length ? [`… and ${items.length - shown.length} more, in ${fullReport}`] : [];
    return items.length === 0
      ? []
      : [[title, ...[...shown, ...more].map((item) => item.replace(/^/gm, '  '))].join('\n')];
  };
  const pointer = ({ file, line, message }: Remark): string => `${file}:${line}  ${message}`;
  const counts = tally({
    ruler: leftOut.filter(isRuler).length,
    'template or built page': outcome.machinery,
  });
  const lines = [
    ...Map.groupBy(
      leftOut.filter((line) => !isRuler(line)),
      (line) => clip(line, 70),
    ),
  ].map(([line, times]) => `"${line}"${times.length > 1 ? ` (${times.length} times)` : ''}`);

  const summary = [
    summarise(outcome, dryRun),
    unchanged > 0 &&
      `${tally({ file: unchanged })} had been imported before, and so ${unchanged === 1 ? 'was' : 'were'} passed over.`,
    started &&
      `There was no campaign here, so ${started} ${dryRun ? 'would start' : 'starts'} one. Put your own title in it.`,
  ];
  const next = publish
    ? 'Read the pages with "npx questcrier dev", then make the site with "npx questcrier build".'
    : 'The pages are drafts. Read them with "npx questcrier dev", then release them with "npx questcrier publish --all".';
  return [
    summary.filter(Boolean).join('\n'),
    ...section(
      'Not imported:',
      failures.map(({ name, message }) => `${name}  ${message}`),
    ),
    ...section('Put right first:', [...lost.map(pointer), ...problems.map(formatProblem)]),
    ...section('Look at:', grouped(doubts)),
    ...section('Left out, as no part of the text:', [...lines, ...(counts ? [counts] : [])]),
    ...section('Would write:', dryRun ? files.map(({ file }) => file) : []),
    ...section('Kept from players:', [
      ...outcome.copies.map(
        (name) => `${name}  not imported, as a conflict copy or backup. To import it, rename it.`,
      ),
      ...files.flatMap(({ file, secretFor }) =>
        secretFor ? `${file}  the whole page, for ${secretFor}` : [],
      ),
      ...files.flatMap(describeHidden),
    ]),
    ...(files.length > 0 && !dryRun ? [next] : []),
  ]
    .join('\n\n')
    .replace(/[^\P{Cc}\n]/gu, ' ');
}

/** Each doubt once, with all the places that it is about. */
function grouped(doubts: Remark[]): string[] {
  return [...Map.groupBy(doubts, ({ message }) => message)].flatMap(([message, places]) => {
    const lines = [...Map.groupBy(places, ({ file }) => file)].map(
      ([file, some]) =>
        `${file}:${[...new Set(some.map(({ line }) => line))].sort((a, b) => a - b).join(', ')}`,
    );
    return lines.length === 1 ? `${lines[0]}  ${message}` : [message, ...lines.map((line) => `  ${line}`)];
  });
}

function summarise({ files, attachments }: Outcome, dryRun: boolean | undefined): string {
  const parts = tally({ ...countKinds(files), picture: attachments });
  return parts ? `${dryRun ? 'Would import' : 'Imported'} ${parts}.` : 'Nothing was imported.';
}

function describeHidden({ file, text, secretFor, hidden }: PageFile): string[] {
  const parts = tally({
    secret: hidden.secrets,
    comment: hidden.comments,
    'e-mail address': hidden.addresses,
  });
  const lines = text.split('\n').flatMap((line, at) => (line.includes('<Secret>') ? String(at + 1) : []));
  const where = lines.length > 0 ? ` (line${lines.length > 1 ? 's' : ''} ${lines.join(', ')})` : '';
  return parts && !secretFor ? [`${file}  ${parts}${where}`] : [];
}
