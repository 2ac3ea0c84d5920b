import { diceLimits } from '../../formula/dice-limits.ts';
import type { Formula } from '../../formula/formula.ts';
import { readNumber } from '../../formula/read-number.ts';
import { didYouMean } from '../../base/problems.ts';
import { compileCall } from './functions.ts';
import { readColumn } from './look-up.ts';
import { Mistake } from './mistake.ts';
import { compileOperator } from './operators.ts';
import { placeAmong } from './options.ts';
import type { Shapes } from './shape.ts';
import { isName, tooLong } from './spelling.ts';
import type { Syntax } from './syntax.ts';
import type { Table } from './table.ts';
import { asNumber, none, numberFormula, numberTerm, type Kind, type Scope, type Term } from './term.ts';

/** The calculator around a formula. Names ignore case. */
export interface Surroundings {
  shapes: Shapes;
  /** How deep compiling has gone, across all the formulas under way. */
  depth: number;
  names(): string[];
  has(name: string): boolean;
  use(name: string): Term;
  labelOf(name: string): string | undefined;
  table(name: string): Table;
  hasTable(name: string): boolean;
}

const mostDepth = 150;
const mostSize = 50_000;

/** Compiles the parts of one formula, checking that each gets the kind of value that it needs. */
export function scopeIn(around: Surroundings, counters: string[] = []): Scope {
  const scope: Scope = {
    compile(syntax, like) {
      try {
        if (++around.depth > mostDepth) throw tooLong(`goes more than ${mostDepth} steps deep`);
        const term = compilePart(syntax, like);
        const { depth, size } = around.shapes.of(term.formula);
        if (depth > mostDepth) throw tooLong(`goes more than ${mostDepth} steps deep`);
        if (size > mostSize) throw tooLong(`has more than ${mostSize} parts and cells`);
        return term;
      } finally {
        around.depth--;
      }
    },
    withCounter(name) {
      if (isName(name) && !around.has(name)) return scopeIn(around, [...counters, name.toLowerCase()]);
      throw new Mistake(
        `"${name}" is in use, so it can't be a counter.`,
        'Count by another name, such as n.',
      );
    },
    table: (name) => around.table(name),
    labelOf: (formula) =>
      formula.label ?? (formula.kind === 'name' ? around.labelOf(formula.name) : undefined),
    sharedIn: (...formulas) => around.shapes.sharedIn(formulas),
  };

  function compilePart(syntax: Syntax, like?: Kind): Term {
    switch (syntax.type) {
      case 'number':
        return numberTerm(numberFormula(readNumber(syntax.text)?.toString() ?? ''));
      case 'text':
        if (like && 'options' in like) return optionNamed(syntax.text, like);
        return {
          formula: { kind: 'constant', value: syntax.text },
          kind: { is: 'text', texts: [syntax.text] },
        };
      case 'word':
        return compileWord(syntax.text, like);
      case 'dice':
        return compileDice(syntax, scope);
      case 'operator': {
        const words = like && 'options' in like && hyphenated(syntax);
        return words ? optionNamed(words, like) : compileOperator(syntax.name, syntax.parts, scope);
      }
      case 'call':
        return compileCall(syntax.name, syntax.parts, scope);
      case 'column':
        return readColumn(syntax.of, syntax.column, scope);
    }
  }

  function compileWord(word: string, like?: Kind): Term {
    const name = word.toLowerCase();
    if (counters.includes(name)) return numberTerm({ kind: 'name', name });
    if (around.has(name)) return around.use(name);
    if (like && 'options' in like) return optionNamed(word, like);
    if (name === 'none') return none;
    if (/^(yes|no|true|false)$/.test(name)) {
      return {
        formula: { kind: 'constant', value: name === 'yes' || name === 'true' },
        kind: { is: 'yes-no' },
      };
    }
    if (around.hasTable(word)) {
      const fix = `Say which row: row(${word}, "name").column, or give an input "row: ${word}".`;
      throw new Mistake(`"${word}" is a whole table.`, fix);
    }
    const otherwise =
      'Add it under "inputs". Words go in "quotes", and a table is read with row() or band().';
    throw new Mistake(
      `"${word}" is not an input, roll or value of this calculator.`,
      didYouMean(
        word,
        [...around.names(), ...counters].filter(() => word.length > 2),
        otherwise,
      ),
    );
  }

  return scope;
}

/** `guild-loan` is read as a subtraction, which can never give an option. */
function hyphenated(syntax: Syntax): string | undefined {
  if (syntax.type === 'word') return syntax.text;
  const words = syntax.type === 'operator' && syntax.name === '-' ? syntax.parts.map(hyphenated) : [];
  return words.length === 2 && words.every(Boolean) ? words.join('-') : undefined;
}

function optionNamed(words: string, like: Extract<Kind, { options: unknown }>): Term {
  const place =
    like.is === 'row' ? like.table.findRow(words) : placeAmong(like.options, words, 'one of the options');
  const formula = { ...numberFormula(place), label: like.options[place]?.label };
  return { formula, kind: like.is === 'row' ? like.table.rowKind([place]) : like };
}

function compileDice({ dice, text, count }: Extract<Syntax, { type: 'dice' }>, scope: Scope): Term {
  if (dice.count > diceLimits.count || dice.sides < 1 || dice.sides > diceLimits.sides) {
    const fix = `Throw at most ${diceLimits.count} dice, of 1 to ${diceLimits.sides} sides.`;
    throw new Mistake(`The odds of ${text} can't be worked out.`, fix);
  }
  const [, end, kept] = /k([hl]?)(\d{0,3})/i.exec(text) ?? [];
  const formula: Formula = {
    kind: 'dice',
    count: count ? asNumber(scope.compile(count), text) : numberFormula(dice.count),
    sides: numberFormula(dice.sides),
    ...(end !== undefined && { keep: numberFormula(Number(kept || 1)), lowest: /l/i.test(end) }),
  };
  return numberTerm(formula);
}
