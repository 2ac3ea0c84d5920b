import { readDiceGroup } from '../../formula/dice-group.ts';
import type { Formula } from '../../formula/formula.ts';
import { faultInDice } from './dice-faults.ts';
import { CompileError } from './errors.ts';
import { handfulFormula, numberFormula, operation } from './make-formula.ts';
import { isPool } from './pools.ts';
import type { Arguments, Syntax } from './syntax.ts';
import { asNumber, numberTerm, type Scope, type Term } from './term.ts';

export function compileDice({ text, count }: Extract<Syntax, { type: 'dice' }>, scope: Scope): Term {
  const fault = faultInDice(text);
  if (fault) throw new CompileError(fault.message, fault.fix);
  const dice = readDiceGroup(text)!;
  const formula = handfulFormula(
    dice,
    text,
    count ? asNumber(scope.compile(count), text) : numberFormula(dice.count),
  );
  const [, end, kept] = (!dice.rules && /k([hl]?)(\d{0,3})/i.exec(text)) || [];
  if (end === undefined) return numberTerm(formula);
  return numberTerm({ ...formula, keep: numberFormula(Number(kept || 1)), lowest: /l/i.test(end) });
}

/** `highest` and `lowest`. Of a plain handful they make a smaller one, and of anything else they are a reading. */
export function keep([group, many]: Arguments, scope: Scope, name: string): Term {
  const source = poolIn(
    group,
    scope,
    `Write ${name}(4d6, 3) or ${name}(pool). To compare other things, use min() or max().`,
    name,
  );
  const kept = many && asNumber(scope.compile(many), `${name}()`);
  if (source.kind === 'dice' && !source.keep && !source.rules?.successes)
    return numberTerm({ ...source, keep: kept ?? numberFormula(1), lowest: name === 'lowest' });
  return numberTerm(operation(name as 'highest' | 'lowest', source, ...(kept ? [kept] : [])));
}

export function showing([group, ...faces]: Arguments, scope: Scope): Term {
  const source = poolIn(
    group,
    scope,
    'Name the dice under "rolls", as in pool: 4d6, and write showing(pool, 5, 6).',
    'showing',
  );
  const ends = faces.map((face) => asNumber(scope.compile(face), 'showing()'));
  const [from, to] = faces.map((face) => (face.type === 'number' ? Number(face.text) : NaN));
  if (Number(from) > Number(to))
    throw new CompileError(
      `No die shows from ${from} up to ${to}.`,
      `Put the lower face first: ${to}, ${from}.`,
    );
  return numberTerm(operation('showing', source, ...ends));
}

function poolIn(syntax: Syntax, scope: Scope, fix: string, user: string): Formula {
  const { formula } = scope.compile(syntax);
  if (formula.kind === 'dice') return formula;
  const named = formula.kind === 'name' && scope.analyzer.definitionOf(formula.name);
  if (!named || !named.isRoll)
    throw new CompileError(`${user}() needs a handful of dice, or the name of a roll.`, fix);
  if (isPool(named.formula, scope.analyzer)) return { ...formula, isPool: true };
  throw new CompileError(
    `${user}() can't pick out the dice of "${formula.name}".`,
    'Make the roll of plain handfuls, as in (rank + 1)d6 or 2d6 + d8, whose size only inputs and other rolls decide.',
  );
}
