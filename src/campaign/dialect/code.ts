import { distance } from 'fastest-levenshtein';
import type { Code, InlineCode } from 'mdast';
import { readDice } from '../../formula/dice-notation.ts';
import { verbatim } from './inline.ts';
import type { Marked } from './nodes.ts';
import { pluginBlock, pluginCode, rolledDice, rolledTable } from './plug-ins.ts';
import type { Piece, Reader } from './reader.ts';
import { convertStatblock } from './statblock/index.ts';
import { statblockFence } from './statblock/yaml.ts';
import { checkLooseRows } from './tables.ts';

/** A fenced block: a calculator, a stat block, or code to print. */
export function convertCode(code: Code, reader: Reader): Piece[] {
  const [at, lang] = [reader.start(code), reader.tokens.restore(code.lang ?? '')];
  if (statblockFence.test(lang)) return convertStatblock(code, reader);
  if (pluginBlock.test(lang) && isClosed(code, reader)) return [];
  const runs = reader.hasMarks ? runsOfBlock(code, reader) : [];
  const value =
    runs.length > 0 && reader.forGm
      ? runs.map(({ text }) => text).join('')
      : verbatim(code.value, code, reader);
  const slips = distance(lang.toLowerCase(), 'calculator');
  if (slips === 0) {
    const fence = reader.placeAt(at);
    return [
      { type: 'calculatorBlock', yaml: { text: value, place: { ...fence, line: fence.line + 1 } }, at },
    ];
  }

  const typed = reader.text.slice(at, reader.end(code)).trimEnd();
  const fence = typed.slice(0, 3);
  if (slips <= 2) {
    reader.report(at, `A block marked "${lang}" would be printed as code.`, 'Did you mean "calculator"?');
  } else if (/\n\s*\n/.test(typed) && !typed.includes(fence, typed.indexOf('\n'))) {
    const fix = `Put ${fence} where the code ends. For a line between scenes, write --- instead.`;
    reader.report(at, `${fence} starts a block of code that is never closed.`, fix);
  }
  checkLooseRows(code, reader);
  return value.trim()
    ? [{ type: 'code', lang: lang || undefined, value, ...(runs.length > 0 && { runs }) }]
    : [];
}

function isClosed(code: Code, reader: Reader): boolean {
  return /\n[\s>]*(?:```|~~~)/.test(reader.text.slice(reader.start(code), reader.end(code)));
}

export function convertInlineCode(code: InlineCode, reader: Reader): Piece[] {
  const typed = reader.tokens.restore(code.value);
  if (pluginCode.test(typed)) return rolledTable(typed, reader.start(code));
  const runs = reader.hasMarks ? runsOf(code.value, reader.markedAt(reader.start(code)), reader) : [];
  const isParted = runs.some(({ secret }) => secret && secret !== reader.withinSecret);
  const value = isParted && reader.forGm ? '' : verbatim(code.value, code, reader);
  if (!isParted) {
    const dice = rolledDice(value);
    return dice
      ? [{ type: readDice(dice) ? 'dice' : 'text', value: dice }]
      : value
        ? [{ type: 'inlineCode', value }]
        : [];
  }
  return runs.map(({ text, secret }) => {
    const piece: Piece = { type: 'inlineCode', value: text };
    if (secret) reader.secrets.set(piece, secret);
    return piece;
  });
}

interface Run {
  text: string;
  secret: Marked | undefined;
}

/** A line of code, parted wherever a secret that is shown starts or ends. */
function runsOf(line: string, around: Marked | undefined, { tokens }: Reader): Run[] {
  const runs: Run[] = [{ text: '', secret: around }];
  for (const piece of tokens.split(line, true)) {
    if (typeof piece !== 'string' && piece.kind === 'edge') runs.push({ text: '', secret: piece.secret });
    else runs.at(-1)!.text += typeof piece === 'string' ? piece : piece.raw;
  }
  return runs.filter(({ text }) => text);
}

/** The same for a whole block, or nothing if it holds no secret. */
function runsOfBlock(code: Code, reader: Reader): NonNullable<Code['runs']> {
  const lineEnds = reader.lineEnds(code);
  const lines = code.value.split('\n');
  const runs: Run[] = [];
  let around: Marked | undefined;
  for (const [index, line] of lines.entries()) {
    // A secret that starts within a line has an edge there. One of whole lines has none.
    const edges = reader.tokens
      .split(line)
      .filter((piece) => typeof piece !== 'string')
      .filter((token) => token.kind === 'edge');
    if (edges.length === 0) around = reader.markedAt(lineEnds[index + 1]!);
    else if ((edges[0]!.secret?.start ?? -1) > lineEnds[index]!) around = edges[0]!.secret!.around;
    for (const run of runsOf(index > 0 ? `\n${line}` : line, around, reader)) {
      if (runs.length > 0 && runs.at(-1)!.secret === run.secret) runs.at(-1)!.text += run.text;
      else runs.push(run);
    }
    if (edges.length > 0) around = edges.at(-1)!.secret;
  }
  const marked = runs.map(({ text, secret }) => ({
    text,
    secret: secret === reader.withinSecret ? undefined : secret?.mark,
  }));
  return marked.some(({ secret }) => secret) ? marked : [];
}
