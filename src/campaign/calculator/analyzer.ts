import type { Formula } from '../../formula/formula.ts';

/** All but `size` take in the names that the formula uses. */
interface FormulaFacts {
  size: number;
  depth: number;
  /** Whether dice can change it. */
  random: boolean;
  /** Whether any of those dice are outside the named rolls, so that no player throws them. */
  hasLooseDice: boolean;
  /** The named rolls that can change it, each after those that it depends on. */
  rolls: string[];
}

/** The formula behind a name, if it has one. */
type DefinitionOf = (name: string) => { formula: Formula; isRoll: boolean } | undefined;

export function partsOf(formula: Formula): Formula[] {
  switch (formula.kind) {
    case 'operation':
      return formula.parts;
    case 'if':
      return [formula.test, formula.yes, formula.no];
    case 'pick':
      return [formula.place, ...formula.items];
    case 'cell':
      return [formula.row, ...Object.values(formula.cells)];
    case 'band':
      return [formula.of];
    case 'dice':
      return [formula.count, formula.sides, ...(formula.keep ? [formula.keep] : [])];
    case 'sum':
    case 'product':
      return [formula.from, formula.to, formula.each];
    case 'chance':
    case 'mean':
      return [formula.formula];
    default:
      return [];
  }
}

/** Measures a calculator's formulas, and finds the throws that they share. */
export class FormulaAnalyzer {
  readonly definitionOf: DefinitionOf;
  private readonly known = new WeakMap<Formula, FormulaFacts>();

  constructor(definitionOf: DefinitionOf) {
    this.definitionOf = definitionOf;
  }

  /** A chance or a mean is not random, whatever dice are in it. */
  of(formula: Formula): FormulaFacts {
    let facts = this.known.get(formula);
    if (facts) return facts;
    const named = formula.kind === 'name' ? this.definitionOf(formula.name) : undefined;
    const parts = (named ? [named.formula] : partsOf(formula)).map((part) => this.of(part));
    const thrown = formula.kind === 'chance' || formula.kind === 'mean' ? [] : parts;
    const own = formula.kind === 'name' && named?.isRoll ? [formula.name] : [];
    facts = {
      size: named ? 1 : parts.reduce((sum, { size }) => sum + size, 1),
      depth: 1 + parts.reduce((most, { depth }) => Math.max(most, depth), 0),
      random: formula.kind === 'dice' || thrown.some(({ random }) => random),
      hasLooseDice: formula.kind === 'dice' || (!named?.isRoll && thrown.some((part) => part.hasLooseDice)),
      rolls: [...new Set([...thrown.flatMap(({ rolls }) => rolls), ...own])],
    };
    this.known.set(formula, facts);
    return facts;
  }

  /**
   * The random names that these formulas reach more than once, each after those that it depends on. A name that
   * only one value uses is left to that value, whose odds can then be worked out once for all its users. Whatever
   * decides a roll's dice is always among them, since those dice can't be counted until it is fixed.
   */
  sharedIn(formulas: Formula[]): string[] {
    const users = new Map<string, (string | undefined)[]>();
    const visit = (formula: Formula, user: string | undefined, isRepeated: boolean): void => {
      if (!this.of(formula).random) return;
      if (formula.kind === 'name') {
        const { name } = formula;
        const { formula: own, isRoll } = this.definitionOf(name)!;
        if (!users.has(name)) visit(own, isRoll ? undefined : name, isRoll);
        users.set(name, [...(users.get(name) ?? []), user, ...(isRepeated ? [user] : [])]);
      }
      for (const part of partsOf(formula))
        visit(part, user, isRepeated || ('each' in formula && part === formula.each));
    };
    for (const formula of formulas) visit(formula, undefined, false);
    return [...users]
      .filter(([, [first, ...others]]) => others.some((user) => !user || user !== first))
      .map(([name]) => name);
  }
}
