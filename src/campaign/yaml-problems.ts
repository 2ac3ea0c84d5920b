import { visit, type Document, type ErrorCode } from 'yaml';
import type { z } from 'zod';
import { didYouMean, problem, type Place, type Problem } from '../base/problems.ts';
import { judgeField } from '../language/privacy/index.ts';
import { knownKeys, type FieldPath } from './fields.ts';

/** Whether a field is another program's for keeping a page back. */
function withholds(key: string): boolean {
  return ['yes', 'no', 'draft'].some((value) => judgeField(key, value) === 'plain');
}

const nameAndValue = 'Write each field on a line of its own, as `name: value`, with a space after the colon.';

/** The parser's own messages are for programmers. */
const syntaxFaults: Partial<Record<ErrorCode, [message: string, fix: string]>> = {
  DUPLICATE_KEY: ['This field is given twice.', 'Keep one of the two.'],
  TAB_AS_INDENT: [
    "This line can't be read, as it starts with a tab.",
    'Use spaces, as many as its neighbours have.',
  ],
  BAD_INDENT: [
    "This line can't be read, as it is out of line or a bracket before it isn't closed.",
    'Start it with as many spaces as its neighbours, and close each [ and {.',
  ],
  BLOCK_AS_IMPLICIT_KEY: [
    "This value can't be read, as it has a colon in it or runs into the next line.",
    'Put the value in "quotes". If the next line is a field of its own, line it up with this one.',
  ],
  MULTIPLE_DOCS: ["What follows this --- can't be read.", 'Take out the --- line.'],
};

export function syntaxProblems(
  document: Document,
  text: string,
  placeAt: (offset: number) => Place,
): Problem[] {
  const quoteIt = 'Put the whole value in "quotes".';
  const [error] = [...document.errors, ...document.warnings];
  const unclosed = error?.code === 'MISSING_CHAR' && error.message.includes('quote');
  if (error && !unclosed) {
    const [message, fix] = syntaxFaults[error.code] ?? [
      "This line can't be read.",
      `${nameAndValue} Put a value with marks in it in "quotes".`,
    ];
    return [problem(placeAt(error.pos[0]), message, fix)];
  }

  if (!error && !/[*#]/.test(text)) return [];
  const problems: Problem[] = [];
  const report = (at: number | undefined, message: string, fix: string): void =>
    void problems.push(problem(placeAt(at ?? 0), message, fix));
  visit(document, {
    Alias: (_key, { range }) => report(range?.[0], "A value can't start with *.", quoteIt),
    Scalar(_key, { type, range }) {
      if (!range) return;
      const [start, end] = range;
      if (type?.startsWith('QUOTE') && end === error?.pos[0]) {
        report(start, 'This quotation mark is never closed.', quoteIt);
      } else if (type === 'PLAIN' && losesWords(text, start, end)) {
        const fix = 'Put the whole value in "quotes", or put the comment on a line of its own.';
        report(end, 'A # starts a comment, so the rest would be lost.', fix);
      }
    },
  });
  if (error && problems.length === 0) report(error.pos[0], 'A quotation mark is never closed.', quoteIt);
  return problems;
}

/** Whether the comment after a value was meant as part of it: `Issue #15`, or `The # of orcs` in a title. */
function losesWords(text: string, start: number, end: number): boolean {
  const [before, after] = [text.slice(Math.max(0, start - 20), start), text.slice(end, end + 40)];
  return (
    /^[ \t]*#(?:[^\s#]| \d+\b)/.test(after) ||
    (/\b(title|summary|change): +$/i.test(before) && /^ # \S/.test(after))
  );
}

const shapes: Record<string, string> = {
  string: 'one piece of text',
  number: 'a number',
  int: 'a whole number',
  array: 'a list, such as [one, two]',
  object: 'a group of `name: value` lines',
  record: 'a group of `name: value` lines',
};

export function plainMessage(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return 'is missing';
  if (issue.code === 'invalid_type') return `must be ${shapes[issue.expected] ?? issue.expected}`;
  if (issue.code === 'invalid_value') return `can't be "${String(issue.input)}"`;
  if (issue.code === 'too_small')
    return issue.origin === 'number' ? `must be at least ${issue.minimum}` : 'is empty';
  if (issue.code === 'too_big')
    return issue.origin === 'number' ? `must be at most ${issue.maximum}` : 'is too long';
  return "isn't in a form that can be read";
}

export function explain(
  issue: z.core.$ZodIssue,
  subject: string,
  placeOf: (path: FieldPath) => Place,
): Problem[] {
  if (issue.code === 'unrecognized_keys') {
    const known = knownKeys.get(issue.keys) ?? [];
    const group = issue.path.findLast((step) => typeof step === 'string');
    const owner = group ? `${typeof issue.path.at(-1) === 'number' ? 'an item of ' : ''}"${group}"` : subject;
    return issue.keys.map((key) =>
      problem(
        placeOf([...issue.path, key]),
        `"${key}" is not a field of ${owner}.`,
        withholds(key) && known.includes('draft')
          ? 'To keep a page from players, write "draft: yes" or "secret: yes". Otherwise take the line out.'
          : didYouMean(key, known, `The fields are ${known.join(', ')}.`),
      ),
    );
  }
  const name = issue.path.findLast((step) => typeof step === 'string');
  const message = `${name ? `"${name}"` : `The settings of ${subject}`} ${issue.message}.`;
  return [problem(placeOf(issue.path), message, fixFor(issue, name))];
}

function fixFor(issue: z.core.$ZodIssue, name: string | undefined): string {
  if (issue.code === 'custom' && typeof issue.params?.['fix'] === 'string') return issue.params['fix'];
  if (issue.input === undefined) return `Add "${name}: …".`;
  if (issue.code === 'invalid_value') {
    const choices = issue.values.map(String);
    if (choices.includes('yes')) return `Write "${name}: yes" or "${name}: no".`;
    return didYouMean(String(issue.input), choices, `Use one of ${choices.join(', ')}.`);
  }
  if (issue.code === 'invalid_type' && issue.expected === 'string') return 'Put the value in "quotes".';
  if (issue.code === 'invalid_type' && ['object', 'record'].includes(issue.expected)) return nameAndValue;
  return 'Correct the value, or remove the line.';
}
