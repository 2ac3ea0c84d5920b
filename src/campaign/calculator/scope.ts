import { readNumber } from '../../formula/read-number.ts';
import { didYouMean } from '../../base/problems.ts';
import type { Translate } from '../../language/wording.ts';
import { compileDice } from './dice.ts';
import { compileCall } from './functions.ts';
import { readColumn } from './look-up.ts';
import { CompileError } from './errors.ts';
import { compileOperator } from './operators.ts';
import { placeAmong } from './options.ts';
import type { FormulaAnalyzer } from './analyzer.ts';
import { isName, tooLong } from './normalize.ts';
import type { Syntax } from './syntax.ts';
import type { Table } from './table.ts';
import { numberFormula } from './make-formula.ts';
import { none, numberTerm, rowKind, type Kind, type Scope, type Term } from './term.ts';

/** The names and tables that a calculator's formulas can use. Names ignore case. */
export interface CalculatorScope {
  t: Translate;
  analyzer: FormulaAnalyzer;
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
export function scopeIn(calculator: CalculatorScope, counters: string[] = []): Scope {
  const scope: Scope = {
    t: calculator.t,
    compile(syntax, like) {
      try {
        if (++calculator.depth > mostDepth) throw tooLong(`goes more than ${mostDepth} steps deep`);
        const term = compilePart(syntax, like);
        const { depth, size } = calculator.analyzer.of(term.formula);
        if (depth > mostDepth) throw tooLong(`goes more than ${mostDepth} steps deep`);
        if (size > mostSize) throw tooLong(`has more than ${mostSize} parts and cells`);
        return term;
      } finally {
        calculator.depth--;
      }
    },
    withCounter(name) {
      if (isName(name) && !calculator.has(name))
        return scopeIn(calculator, [...counters, name.toLowerCase()]);
      throw new CompileError(
        `"${name}" is in use, so it can't be a counter.`,
        'Count by another name, such as n.',
      );
    },
    table: (name) => calculator.table(name),
    labelOf: (formula) =>
      formula.label ?? (formula.kind === 'name' ? calculator.labelOf(formula.name) : undefined),
    analyzer: calculator.analyzer,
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
    if (calculator.has(name)) return calculator.use(name);
    if (like && 'options' in like) return optionNamed(word, like);
    if (name === 'none') return none;
    if (/^(yes|no|true|false)$/.test(name)) {
      return {
        formula: { kind: 'constant', value: name === 'yes' || name === 'true' },
        kind: { is: 'yes-no' },
      };
    }
    if (calculator.hasTable(word)) {
      const fix = `Say which row: row(${word}, "name").column, or give an input "row: ${word}".`;
      throw new CompileError(`"${word}" is a whole table.`, fix);
    }
    const otherwise =
      'Add it under "inputs". Words go in "quotes", and a table is read with row() or band().';
    throw new CompileError(
      `"${word}" is not an input, roll or value of this calculator.`,
      didYouMean(
        word,
        [...calculator.names(), ...counters].filter(() => word.length > 2),
        otherwise,
      ),
    );
  }

  return scope;
}

/** Rejoins an unquoted option such as `guild-loan`, which the parser has read as a subtraction. */
function hyphenated(syntax: Syntax): string | undefined {
  if (syntax.type === 'word') return syntax.text;
  const words = syntax.type === 'operator' && syntax.name === '-' ? syntax.parts.map(hyphenated) : [];
  return words.length === 2 && words.every(Boolean) ? words.join('-') : undefined;
}

function optionNamed(words: string, like: Extract<Kind, { options: unknown }>): Term {
  const place =
    like.is === 'row' ? like.table.findRow(words) : placeAmong(like.options, words, 'one of the options');
  const formula = { ...numberFormula(place), label: like.options[place]?.label };
  return { formula, kind: like.is === 'row' ? rowKind(like.table, [place]) : like };
}
