import type { Input, NamedValue, Roll } from '../../formula/calculator.ts';
import { slug } from '../../base/slug.ts';
import { english } from '../../language/translator.ts';
import type { Translate } from '../../language/wording.ts';
import { diceLetter } from './cell-language.ts';
import { CompileError, AlreadyReported, type ErrorCollector } from './errors.ts';
import { scopeIn, type CalculatorScope } from './scope.ts';
import { FormulaAnalyzer } from './analyzer.ts';
import { isName } from './normalize.ts';
import { foreignDiceError } from './foreign-dice.ts';
import { parseFormula } from './syntax.ts';
import type { CalculatorContext } from './table-data.ts';
import { Table } from './table.ts';
import type { Kind, Term } from './term.ts';

export interface Defined {
  definition: Input | Roll | NamedValue;
  kind: Kind;
}

interface Entry {
  name: string;
  label: string;
  define(): Defined;
  defined?: Defined | 'failed';
}

/** A calculator's names and tables. Each is compiled when first used, so they may be written in any order. */
export class Definitions implements CalculatorScope {
  readonly report: ErrorCollector;
  readonly context: CalculatorContext;
  readonly t: Translate;
  /** Each after those that it uses. */
  readonly finished: Defined['definition'][] = [];
  readonly tables = new Map<string, Table>();
  readonly analyzer = new FormulaAnalyzer((name) => {
    const defined = this.entries.get(keyOf(name))?.defined;
    if (typeof defined !== 'object' || !('formula' in defined.definition)) return undefined;
    return { formula: defined.definition.formula, isRoll: !('random' in defined.definition) };
  });
  depth = 0;
  private readonly entries = new Map<string, Entry>();
  private readonly underWay: string[] = [];

  constructor(report: ErrorCollector, context: CalculatorContext) {
    this.report = report;
    this.context = context;
    this.t = context.t ?? english;
  }

  declare(entry: Entry): void {
    if (!isName(entry.name)) {
      const fix =
        'Use letters, digits and underscores, as in our_rank. Dice and words such as "and" or "no" are taken.';
      throw new CompileError(`"${entry.name}" can't be a name, because a formula would misread it.`, fix);
    }
    if (this.has(entry.name))
      throw new CompileError(`"${entry.name}" is the name of two things.`, 'Rename one of them.');
    this.entries.set(keyOf(entry.name), entry);
  }

  /** A word such as `dF` or `d6x10` is dice only where it isn't a name, counter, option or table. */
  compile(formula: string): Term {
    const letter = diceLetter(this.context.lang ?? 'en');
    const withWords = (isWord: (word: string) => boolean): Term => {
      try {
        return scopeIn(this).compile(parseFormula(formula, { letter, isWord }));
      } catch (error) {
        throw (error instanceof CompileError && foreignDiceError(formula)) || error;
      }
    };
    let isDoubtful = false;
    try {
      return withWords(() => (isDoubtful = true));
    } catch (error) {
      if (!isDoubtful || !(error instanceof CompileError)) throw error;
      return withWords((word) => this.has(word));
    }
  }

  names(): string[] {
    return [...this.entries.values()].map(({ name }) => name);
  }

  has(name: string): boolean {
    return this.entries.has(keyOf(name));
  }

  labelOf(name: string): string | undefined {
    return this.entries.get(keyOf(name))?.label;
  }

  use(name: string): Term {
    const entry = this.entries.get(keyOf(name)) as Entry;
    if (this.underWay.includes(entry.name)) {
      const circle = [...this.underWay.slice(this.underWay.indexOf(entry.name)), entry.name].join(' → ');
      throw new CompileError(
        `"${entry.name}" is worked out from itself: ${circle}.`,
        'Change one of these so that it no longer needs the next.',
      );
    }
    if (entry.defined === 'failed') throw new AlreadyReported();
    if (!entry.defined) {
      entry.defined = 'failed';
      this.underWay.push(entry.name);
      try {
        entry.defined = entry.define();
        this.finished.push(entry.defined.definition);
      } finally {
        this.underWay.pop();
      }
    }
    return { formula: { kind: 'name', name: entry.name }, kind: entry.defined.kind };
  }

  hasTable(name: string): boolean {
    return !('unavailable' in this.context.table(slug(name)));
  }

  /** Tables go by their slugs, so `night_vision` finds `night-vision`. */
  table(name: string): Table {
    const data = this.context.table(slug(name));
    if ('unavailable' in data) throw new CompileError(data.unavailable.message, data.unavailable.fix);
    const table = this.tables.get(data.name) ?? new Table(data, this.context);
    this.tables.set(data.name, table);
    return table;
  }
}

function keyOf(name: string): string {
  return name.normalize('NFC').toLowerCase();
}
