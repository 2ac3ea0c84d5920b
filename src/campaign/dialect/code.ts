import { distance } from 'fastest-levenshtein';
import type { Code } from 'mdast';
import { verbatim } from './inline.ts';
import { meansHidden } from './leftovers.ts';
import type { Piece, Reader } from './reader.ts';
import { checkLooseRows } from './tables.ts';

/** A fenced block: a calculator, or code to print. */
export function convertCode(code: Code, reader: Reader): Piece[] {
  const [at, lang] = [reader.start(code), reader.tokens.restore(code.lang ?? '')];
  const value = verbatim(code.value, code, reader);
  const slips = distance(lang.toLowerCase(), 'calculator');
  if (slips === 0) {
    const fence = reader.placeAt(at);
    return [
      { type: 'calculatorBlock', yaml: { text: value, place: { ...fence, line: fence.line + 1 } }, at },
    ];
  }

  const typed = reader.text.slice(at, reader.end(code)).trimEnd();
  const fence = typed.slice(0, 3);
  if (meansHidden(lang) && !reader.withinSecret) {
    reader.report(
      at,
      `A block of code marked "${lang}" would be published.`,
      'Put <Secret> … </Secret> around it.',
    );
  } else if (slips <= 2) {
    reader.report(at, `A block marked "${lang}" would be printed as code.`, 'Did you mean "calculator"?');
  } else if (/\n\s*\n/.test(typed) && !typed.includes(fence, typed.indexOf('\n'))) {
    const fix = `Put ${fence} where the code ends. For a line between scenes, write --- instead.`;
    reader.report(at, `${fence} starts a block of code that is never closed.`, fix);
  }
  checkLooseRows(code, reader);
  return value.trim() ? [{ type: 'code', lang: lang || undefined, value }] : [];
}
