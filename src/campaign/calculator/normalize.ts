import { readDiceGroup } from '../../formula/dice-notation.ts';
import { plainFigures } from '../../formula/read-number.ts';
import { CompileError } from './errors.ts';

const mostCharacters = 2000;
const mostBrackets = 30;

const word = String.raw`[\p{L}_][\p{L}\p{M}\p{N}_]*`;
const token = new RegExp(
  [
    String.raw`(?<text>["“„][^"“”]*["“”]|['‘][^'‘’]*['’])`,
    String.raw`(?<dice>\d*d(?:\d+|%)(?:k[hl]?\d*)?(?![\p{L}\p{N}_]))`,
    String.raw`(?<number>\d*[¼-¾⅐-⅞]|\d+(?:\.\d+)?|(?<![\p{L}\p{N}_)\]])\.\d+)`,
    String.raw`(?<word>x(?=\d)(?<=[\d)]x)|${word})`,
    String.raw`[<>=!]=|=[<>]|<>|\*\*|&&|\|\||\S`,
  ].join('|'),
  'giu',
);

/** Each sign that people type, under the one that the parser knows it by. */
const spellings = {
  '+': '+',
  '-': '- − – —',
  '*': '* × · ⋅',
  '/': '/ ÷',
  '^': '^ **',
  '=': '= == is',
  '!=': '!= <> ≠',
  '<': '<',
  '<=': '<= =< ≤',
  '>': '>',
  '>=': '>= => ≥',
  and: 'and &&',
  or: 'or ||',
  // jsep binds prefix operators tightly, but `not a = b` means `not (a = b)`. So `not` is binary, after a dummy `$`.
  '$ not': 'not !',
  '(': '(',
  ')': ')',
  '[': '[',
  ']': ']',
  ',': ',',
  '.': '.',
};
const signs = new Map(
  Object.entries(spellings).flatMap(([sign, typed]) => typed.split(' ').map((each) => [each, sign] as const)),
);

/** Whether formulas would read this as one name. */
export function isName(name: string): boolean {
  const isTaken = signs.has(name.toLowerCase()) || /^(yes|no|true|false|none|__proto__)$/i.test(name);
  return new RegExp(`^${word}$`, 'u').test(name) && !isTaken && !readDiceGroup(name);
}

/** Rewrites a formula as people type it into the parser's signs. Words and dice get a `$` in front, and a number becomes `$("2.5")`, which keeps it exact. */
export function normalizeFormula(formula: string): string {
  if (formula.length > mostCharacters) throw tooLong(`is longer than ${mostCharacters} characters`);
  const parts: string[] = [];
  let operand: string | undefined;
  let depth = 0;
  for (const { 0: typed, groups = {} } of formula.replace(/^\s*=(?![=<>])/, '').matchAll(token)) {
    const isTimes = operand !== undefined && /^x$/i.test(typed);
    const sign = isTimes ? '*' : parts.at(-1) === '.' ? undefined : signs.get(typed.toLowerCase());
    if (sign === '(' || sign === '[') depth++;
    if (sign === ')' || sign === ']') depth--;
    if (depth > mostBrackets) throw tooLong(`has more than ${mostBrackets} brackets inside each other`);
    if (typed === '!' && operand && readDiceGroup(operand)) throw exploding();
    if (sign === '$ not' && parts.at(-1) === '=') parts.splice(-1, 1, '!=');
    else if (sign) parts.push(sign);
    else {
      const spelt = spellOperand(typed, groups);
      // `pool d6` and `(rank + 1)d6` throw that many dice.
      if (operand && groups['dice'] && /^d/i.test(typed)) parts.push('@');
      else if (operand) throw missingSign(operand, typed);
      parts.push(spelt);
    }
    operand = !sign || sign === ')' || sign === ']' ? typed : undefined;
  }
  if (depth > 0) throw new CompileError('A bracket is opened and never closed.', 'Add the missing ")".');
  if (depth < 0)
    throw new CompileError('A bracket is closed that was never opened.', 'Remove it, or add its "(".');
  return parts.join(' ');
}

function spellOperand(
  typed: string,
  { text, dice, number, word }: Record<string, string | undefined>,
): string {
  if (text) return `"${text.slice(1, -1).replace(/["\\]/g, '\\$&')}"`;
  if (dice) return `$${dice.replace('%', '100')}`;
  if (word) return `$${word.normalize('NFC')}`;
  if (number && (/^0\d\d/.test(number) || number.length > 25)) {
    throw new CompileError(
      `"${number}" can't be read as a number.`,
      'Write numbers without commas, in at most 25 digits.',
    );
  }
  if (number) return `$("${plainFigures(number)}")`;
  if (typed === '%') {
    const fix = 'A percentage is a plain number: write `chance - 20`, or `price * 5 / 100` for 5% of it.';
    throw new CompileError('A formula has no "%" sign.', fix);
  }
  if (/["'“”‘’„]/.test(typed))
    throw new CompileError('A quotation mark has no partner.', 'Close the "quotes".');
  throw new CompileError(
    `"${typed}" means nothing in a formula.`,
    'Use + - * / ^, = < >, and, or, not, and if(test, yes, no).',
  );
}

function exploding(): CompileError {
  const fix = 'Write out as many throws as matter: name the first, then write first + if(first = 6, d6, 0).';
  return new CompileError('Dice that explode without end have no exact odds.', fix);
}

function missingSign(left: string, right: string): CompileError {
  if (/^df?$/i.test(right)) {
    const fix = 'Write them as in 2d6. Four Fudge dice are 4d3 - 8.';
    return new CompileError(`The dice "${left}${right}" need a number of sides.`, fix);
  }
  const fix =
    /^(if|then|else)$/i.test(left) || /^(if|then|else)$/i.test(right)
      ? 'Write a condition as if(test, value when yes, value when no).'
      : 'Put a sign between them, such as * to multiply. A name of two words takes an underscore.';
  return new CompileError(`Something is missing between "${left}" and "${right}".`, fix);
}

export function tooLong(how: string): CompileError {
  return new CompileError(
    `This formula ${how}.`,
    'Make it simpler, or give its parts names of their own under "working".',
  );
}
