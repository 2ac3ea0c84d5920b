import type { OperationName } from '../../formula/formula.ts';
import { didYouMean } from '../../base/problems.ts';
import { comparisonFault } from './dice-faults.ts';
import { CompileError } from './errors.ts';
import type { Syntax } from './syntax.ts';
import { operation } from './make-formula.ts';
import { asNumber, asYesNo, describe, either, numberTerm, type Scope, type Term } from './term.ts';

const printed: Record<string, OperationName> = {
  '-': '−',
  '*': '×',
  '/': '÷',
  '<=': '≤',
  '>=': '≥',
  '!=': '≠',
};

export function compileOperator(sign: string, parts: Syntax[], scope: Scope): Term {
  const name = printed[sign] ?? (sign as OperationName | 'and' | 'or');
  if (name === '=' || name === '≠') return compare(name, parts as [Syntax, Syntax], scope);
  const isLogic = name === 'and' || name === 'or' || name === 'not';
  const formulas = parts.map((part) => (isLogic ? asYesNo : asNumber)(scope.compile(part), `"${name}"`));
  if (name === '+' && formulas[0] && !formulas[1]) return numberTerm(formulas[0]);
  const [left, right] = parts;
  if ('<≤>≥'.includes(name) && left?.type === 'dice' && right?.type === 'number') {
    const asDice = comparisonFault(left.text, sign, right.text);
    if (asDice) return { formula: operation(name, ...formulas), kind: { is: 'yes-no', asDice } };
  }
  return {
    formula: operation(name, ...formulas),
    kind: { is: isLogic || '<≤>≥'.includes(name) ? 'yes-no' : 'number' },
  };
}

function compare(name: '=' | '≠', parts: [Syntax, Syntax], scope: Scope): Term {
  const [first, second] = parts[0].type === 'text' ? [parts[1], parts[0]] : parts;
  const left = scope.compile(first);
  const right = scope.compile(second, left.kind);
  if (left.kind.is === 'option' && right.kind.is === 'number') {
    return { formula: operation(name, asNumber(left, `"${name}"`), right.formula), kind: { is: 'yes-no' } };
  }
  if (
    either(left.kind, right.kind) === undefined ||
    [left.kind.is, right.kind.is].sort().join() === 'number,text'
  ) {
    throw new CompileError(
      `This compares ${describe(left.kind)} with ${describe(right.kind)}, which are never equal.`,
      'Put the name of an option or row in "quotes", and leave a number out of them.',
    );
  }
  if (left.kind.is === 'text' && second.type === 'text' && left.kind.texts?.includes(second.text) === false) {
    const fix = didYouMean(
      second.text,
      left.kind.texts,
      `It is one of: ${[...new Set(left.kind.texts)].join(', ')}.`,
    );
    throw new CompileError(`What this compares is never "${second.text}".`, fix);
  }
  const formula = operation(name, left.formula, right.formula);
  const { t } = scope;
  // Without a label, the working would show rows and options as their indexes.
  if ('options' in left.kind) {
    const [one, other] = [left, right].map((side) => scope.labelOf(side.formula) ?? t('that row')) as [
      string,
      string,
    ];
    formula.label =
      name === '≠' ? t('{one} is not {other}', { one, other }) : t('{one} is {other}', { one, other });
  }
  const subject = right.kind.is === 'none' && scope.labelOf(left.formula);
  if (subject)
    formula.label =
      name === '=' ? t('{subject} is not given', { subject }) : t('{subject} is given', { subject });
  return { formula, kind: { is: 'yes-no' } };
}
