import { diceRule, secondDice } from '../../formula/dice-group.ts';
import { withSides } from '../../formula/dice-notation.ts';
import { plainFigures } from '../../formula/read-number.ts';
import { CompileError } from './errors.ts';

const mostCharacters = 2000;
const mostBrackets = 30;

const word = String.raw`[\p{L}_][\p{L}\p{M}\p{N}_]*`;
const wordEnd = String.raw`(?![\p{L}\p{N}_])`;
const times = String.raw`x(?=[\d¼-¾⅐-⅞]|${secondDice})`;

/** Dice that can't be a name. */
const plainDice = /^d\d+(k[hl]?\d*)?$/i;

const tokens = {
  space: String.raw`\s+`,
  text: String.raw`["“„][^"“”]*["“”]|['‘][^'‘’]*['’]`,
  dice: String.raw`(?:\d*[dw](?:\d+|%|f)|\d+[dw])(?:${diceRule}){0,8}(?:${wordEnd}|(?=${times}|x ?[(\d]))`,
  number: String.raw`\d*[¼-¾⅐-⅞]|\d+(?:\.\d+)?|(?<![\p{L}\p{N}_)\]])\.\d+`,
  word,
  sign: String.raw`[<>=!]=|=[<>]|<>|\*\*|&&|\|\||\S`,
};
type TokenKind = keyof typeof tokens;
const patterns = Object.entries(tokens).map(
  ([kind, source]) => [kind as TokenKind, new RegExp(source, 'iuy')] as const,
);
const [wordAt, timesAt] = [word, times].map((source) => new RegExp(source, 'iuy')) as [RegExp, RegExp];

function matchAt(pattern: RegExp, formula: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.exec(formula)?.[0];
}

/** How a calculator's formulas spell dice and names. */
export interface Spelling {
  /** The campaign's own letter for dice, which does as well as `d`. */
  letter: string;
  /** Settles each word that could also be dice, such as `dF`. */
  isWord(word: string): boolean;
}

/** Dice with their sides and a `d`, if they are spelt in a way that this campaign has. */
function plainSpelling(typed: string, letter: string): string | undefined {
  const [, count, own = '', rest = ''] = /^(\d*)(.)(.*)$/.exec(withSides(typed)) ?? [];
  if (!/^[\d%f]/i.test(rest)) return undefined;
  return /d/i.test(own) ? count + own + rest : own.toLowerCase() === letter ? `${count}d${rest}` : undefined;
}

function tokenAt(formula: string, at: number, { letter, isWord }: Spelling): [TokenKind, string] {
  for (const [kind, pattern] of patterns) {
    const typed = matchAt(pattern, formula, at);
    if (!typed || (kind === 'dice' && !plainSpelling(typed, letter))) continue;
    const name = kind === 'dice' && matchAt(wordAt, formula, at);
    return name && name.length > 1 && !plainDice.test(name) && isWord(name) ? ['word', name] : [kind, typed];
  }
  return ['sign', formula.slice(at)];
}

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
  return new RegExp(`^${word}$`, 'u').test(name) && !isTaken && !plainDice.test(name);
}

/** Rewrites a formula as people type it into the parser's signs. Words get a `$` in front and dice `$$`, and a number becomes `$("2.5")`, which keeps it exact. */
export function normalizeFormula(formula: string, { letter, isWord }: Spelling): string {
  if (formula.length > mostCharacters) throw tooLong(`is longer than ${mostCharacters} characters`);
  const parts: string[] = [];
  let operand: string | undefined;
  let depth = 0;
  for (let at = /^\s*=(?![=<>])/.exec(formula)?.[0].length ?? 0; at < formula.length;) {
    const [kind, typed]: [TokenKind, string] =
      operand && matchAt(timesAt, formula, at)
        ? ['sign', 'x']
        : tokenAt(formula, at, { letter, isWord: (name) => parts.at(-1) === '.' || isWord(name) });
    at += typed.length;
    if (kind === 'space') continue;
    const isTimes = operand !== undefined && /^x$/i.test(typed);
    const sign = isTimes ? '*' : parts.at(-1) === '.' ? undefined : signs.get(typed.toLowerCase());
    if (sign === '(' || sign === '[') depth++;
    if (sign === ')' || sign === ']') depth--;
    if (depth > mostBrackets) throw tooLong(`has more than ${mostBrackets} brackets inside each other`);
    if (typed === '!' && parts.at(-1)?.startsWith('$$')) throw looseRule(operand as string, typed);
    if (sign === '$ not' && parts.at(-1) === '=') parts.splice(-1, 1, '!=');
    else if (sign) parts.push(sign);
    else {
      const spelt = spellOperand(kind === 'dice' ? plainSpelling(typed, letter)! : typed, kind);
      // `pool d6` and `(rank + 1)d6` throw that many dice.
      if (operand && kind === 'dice' && /^\D/.test(typed)) parts.push('@');
      else if (parts.at(-1)?.startsWith('$$') && /^(k[hl]?|d[hl]|r[or]|cs)\d*$/i.test(typed))
        throw looseRule(operand as string, typed);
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

function spellOperand(typed: string, kind: TokenKind): string {
  if (kind === 'text') return `"${typed.slice(1, -1).replace(/["\\]/g, '\\$&')}"`;
  // Spelt as a name, since a column may be called `d6`.
  if (kind === 'dice')
    return `$$${encodeURIComponent(typed.replace('%', '100')).replaceAll('!', '%21').replaceAll('-', '%2D').replaceAll('%', '_')}`;
  if (kind === 'word') return `$${typed.normalize('NFC')}`;
  const number = kind === 'number' && typed;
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

function looseRule(dice: string, rule: string): CompileError {
  return new CompileError(`"${rule}" is apart from its dice.`, `Write ${dice}${rule}, with no space.`);
}

function missingSign(left: string, right: string): CompileError {
  if (/^d$/i.test(right)) {
    const fix = 'Write them as in 2d6. Four Fate dice are 4dF.';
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
