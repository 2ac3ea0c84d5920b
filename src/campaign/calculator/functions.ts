import type { Formula, OperationName } from '../../formula/formula.ts';
import { didYouMean } from '../../base/problems.ts';
import { bandRow, namedRow, neighbour, position, rateStep } from './look-up.ts';
import { keep, showing } from './dice.ts';
import { CompileError } from './errors.ts';
import type { Arguments, Syntax } from './syntax.ts';
import { numberFormula, operation } from './make-formula.ts';
import { asNumber, asShown, asYesNo, describe, either, none, numberTerm } from './term.ts';
import type { Kind, Scope, Term } from './term.ts';

interface Definition {
  /** How it is written. A part in [brackets] may be left out, and `…` allows any number more. */
  usage: string;
  compile(parts: Arguments, scope: Scope, name: string): Term;
}

function onNumbers(name: OperationName, usage: string): Definition {
  return {
    usage,
    compile: (parts, scope) =>
      numberTerm(operation(name, ...parts.map((part) => asNumber(scope.compile(part), `${name}()`)))),
  };
}

/** Compiles `if`. Once one branch gives a row or an option, later branches may give just its name. */
function choose([test, yes, ...rest]: [Syntax, Syntax, ...Syntax[]], scope: Scope, like?: Kind): Term {
  const condition = asYesNo(scope.compile(test), 'The test of if()');
  const first = scope.compile(yes, like);
  const otherwise = rest[0] && rest.length === 1 ? scope.compile(rest[0], first.kind) : none;
  const second = rest.length > 1 ? choose(rest as Arguments, scope, first.kind) : otherwise;
  const kind = either(first.kind, second.kind);
  if (kind) return { formula: { kind: 'if', test: condition, yes: first.formula, no: second.formula }, kind };
  throw new CompileError(
    `This if() gives ${describe(first.kind)} one way and ${describe(second.kind)} the other.`,
    'Make both the same kind of thing.',
  );
}

function ask(kind: 'chance' | 'mean', formula: Formula, scope: Scope): Term {
  return numberTerm({ kind, formula, shared: scope.analyzer.sharedIn([formula]) });
}

function repeat([counter, from, to, each]: Arguments, scope: Scope, name: string): Term {
  if (counter.type !== 'word')
    throw new CompileError(`${name}() starts with a name to count by.`, `Write ${name}(n, 1, 10, n * 2).`);
  const number = (part: Syntax, within: Scope): Formula => asNumber(within.compile(part), `${name}()`);
  return numberTerm({
    kind: name as 'sum' | 'product',
    counter: counter.text.toLowerCase(),
    from: number(from, scope),
    to: number(to, scope),
    each: number(each, scope.withCounter(counter.text)),
  });
}

function count([times, test]: Arguments, scope: Scope): Term {
  const each: Formula = {
    kind: 'if',
    test: asYesNo(scope.compile(test), 'count()'),
    yes: numberFormula(1),
    no: numberFormula(0),
  };
  return numberTerm({
    kind: 'sum',
    counter: '',
    from: numberFormula(1),
    to: asNumber(scope.compile(times), 'count()'),
    each,
  });
}

function dice([many, faces]: Arguments, scope: Scope): Term {
  return numberTerm({
    kind: 'dice',
    count: asNumber(scope.compile(many), 'dice()'),
    sides: asNumber(scope.compile(faces), 'dice()'),
  });
}

function numberOrElse([cell, otherwise]: Arguments, scope: Scope): Term {
  const term = scope.compile(cell);
  const formula =
    term.kind.is === 'mixed' || term.kind.is === 'text' ? term.formula : asNumber(term, 'number()');
  const fallback = otherwise ? [asNumber(scope.compile(otherwise), 'number()')] : [];
  return numberTerm({ ...operation('number', formula, ...fallback), label: scope.labelOf(formula) });
}

const functions: Record<string, Definition> = {
  if: { usage: 'test, value, [otherwise], …', compile: (parts, scope) => choose(parts, scope) },
  min: onNumbers('min', 'a, b, …'),
  max: onNumbers('max', 'a, b, …'),
  clamp: onNumbers('clamp', 'number, least, most'),
  floor: onNumbers('floor', 'number'),
  ceil: onNumbers('ceil', 'number'),
  round_down: onNumbers('floor', 'number'),
  round_up: onNumbers('ceil', 'number'),
  round: onNumbers('round', 'number, [places]'),
  abs: onNumbers('abs', 'number'),
  mod: onNumbers('mod', 'number, divisor'),
  number: { usage: 'cell, [otherwise]', compile: numberOrElse },
  text: {
    usage: 'part, …',
    compile: (parts, scope) => ({
      formula: operation('text', ...parts.map((part) => asShown(scope.compile(part)))),
      kind: { is: 'text' },
    }),
  },
  chance: {
    usage: 'test',
    compile: ([test], scope) => ask('chance', asYesNo(scope.compile(test), 'chance()'), scope),
  },
  mean: {
    usage: 'number',
    compile: ([number], scope) => ask('mean', asNumber(scope.compile(number), 'mean()'), scope),
  },
  dice: { usage: 'count, sides', compile: dice },
  highest: { usage: 'dice, [count]', compile: keep },
  lowest: { usage: 'dice, [count]', compile: keep },
  showing: { usage: 'pool, face, [to]', compile: showing },
  count: { usage: 'times, test', compile: count },
  sum: { usage: 'counter, from, to, number', compile: repeat },
  product: { usage: 'counter, from, to, number', compile: repeat },
  row: { usage: 'table, name', compile: namedRow },
  band: { usage: 'table, number', compile: bandRow },
  above: { usage: 'row, [steps]', compile: neighbour },
  below: { usage: 'row, [steps]', compile: neighbour },
  position: { usage: 'row', compile: position },
  per: { usage: 'cell', compile: rateStep },
};

/** What spreadsheets and other games call them. */
const otherNames = new Map(
  Object.entries({
    average: 'mean',
    ceiling: 'ceil',
    roundup: 'round_up',
    rounddown: 'round_down',
    int: 'floor',
    probability: 'chance',
    lookup: 'row',
    vlookup: 'band',
    ifs: 'if',
  }),
);

export const functionNames = Object.keys(functions);

export function compileCall(typedName: string, parts: Syntax[], scope: Scope): Term {
  const name = typedName.toLowerCase();
  const definition = Object.hasOwn(functions, name) ? functions[name] : undefined;
  if (!definition) {
    const fix = didYouMean(
      otherNames.get(name) ?? name,
      functionNames,
      `To multiply, put a * before the bracket. The functions are ${functionNames.join(', ')}.`,
    );
    throw new CompileError(`"${typedName}" is not a function.`, fix);
  }
  const wanted = definition.usage.split(', ');
  const least = wanted.filter((part) => /^\w/.test(part)).length;
  if (parts.length >= least && (parts.length <= wanted.length || wanted.includes('…'))) {
    return definition.compile(parts as Arguments, scope, name);
  }
  const hint = /^m(in|ax)$/.test(name)
    ? ' For the best or worst of some dice, write highest(2d20) or lowest(2d20).'
    : '';
  throw new CompileError(
    `${name}() has too ${parts.length < least ? 'few' : 'many'} parts.`,
    `Write ${name}(${definition.usage}).${hint}`,
  );
}
