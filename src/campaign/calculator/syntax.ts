import jsep from 'jsep';
import { CompileError } from './errors.ts';
import { normalizeFormula, type Spelling } from './normalize.ts';

/** A formula as it was written, before its names mean anything. */
export type Syntax =
  | { type: 'number' | 'text' | 'word'; text: string }
  | { type: 'dice'; text: string; count?: Syntax }
  | { type: 'operator' | 'call'; name: string; parts: Syntax[] }
  /** `row.column`, or `row[…]`. */
  | { type: 'column'; of: Syntax; column: Syntax };

/** The parts of a call. Their number has been checked, so only one that may be left out can be missing. */
export type Arguments = [Syntax, Syntax, Syntax, Syntax];

type Parsed = jsep.CoreExpression | { type: 'Brackets'; inner: jsep.Expression | false };

jsep.removeAllBinaryOps();
[['or'], ['and'], ['not'], ['=', '!=', '<', '<=', '>', '>='], ['+', '-'], ['*', '/'], ['^'], ['@']].forEach(
  (names, level) =>
    names.forEach((name) => jsep.addBinaryOp(name, level + 1, name === 'not' || name === '^')),
);
// Keeping the brackets tells `-2^2` from `(-2)^2`.
jsep.hooks.add('gobble-token', function (env) {
  if (this.char === '(') env.node = this.gobbleTokenProperty({ type: 'Brackets', inner: this.gobbleGroup() });
});

export function parseFormula(formula: string, spelling: Spelling): Syntax {
  const spelt = normalizeFormula(formula, spelling);
  let parsed: jsep.Expression;
  try {
    parsed = jsep(spelt);
  } catch {
    throw unreadable();
  }
  return simplify(parsed);
}

function unreadable(): CompileError {
  return new CompileError(
    'This formula has a sign with nothing on one side of it.',
    'Look for a missing number or name, or for one sign or comma too many.',
  );
}

function simplify(expression: jsep.Expression | false): Syntax {
  const node = expression as Parsed | false;
  if (!node) throw unreadable();
  switch (node.type) {
    case 'Brackets':
      return simplify(node.inner);
    case 'Literal':
      if (typeof node.value !== 'string') throw unreadable();
      return { type: 'text', text: node.value };
    case 'Identifier': {
      if (!/^\$./.test(node.name)) throw unreadable();
      const text = node.name.slice(1);
      return text.startsWith('$')
        ? { type: 'dice', text: decodeURIComponent(text.slice(1).replaceAll('_', '%')) }
        : { type: 'word', text };
    }
    case 'UnaryExpression':
      return { type: 'operator', name: node.operator, parts: [simplify(node.argument)] };
    case 'BinaryExpression':
      return simplifyBinary(node);
    case 'MemberExpression': {
      const property = simplify(node.property);
      const column: Syntax =
        !node.computed && 'text' in property ? { type: 'text', text: property.text } : property;
      return { type: 'column', of: simplify(node.object), column };
    }
    case 'CallExpression': {
      if (node.callee['name'] === '$') return { type: 'number', text: String(node.arguments[0]?.['value']) };
      const callee = simplify(node.callee);
      if (callee.type === 'word')
        return { type: 'call', name: callee.text, parts: node.arguments.map(simplify) };
      throw new CompileError('A sign is missing before a bracket.', 'To multiply, write 2 * (a + b).');
    }
    default:
      throw new CompileError(
        'A comma or square bracket is out of place in this formula.',
        "Commas go between a function's parts, as in max(a, b). Write decimals with a point, and group with ( ).",
      );
  }
}

function simplifyBinary({ operator, left, right }: jsep.BinaryExpression): Syntax {
  if (operator === 'not') {
    if (left['name'] !== '$')
      throw new CompileError('"not" is out of place.', 'Write not (a = b), or a ≠ b.');
    return { type: 'operator', name: 'not', parts: [simplify(right)] };
  }
  if ((operator === '^' || operator === '@') && left.type === 'UnaryExpression') {
    const { operator: sign, argument } = left as jsep.UnaryExpression;
    const inner = simplifyBinary({ type: 'BinaryExpression', operator, left: argument, right });
    return { type: 'operator', name: sign, parts: [inner] };
  }
  const [first, second] = [simplify(left), simplify(right)];
  if (operator !== '@') return { type: 'operator', name: operator, parts: [first, second] };
  if (second.type !== 'dice') throw unreadable();
  return { ...second, count: first };
}
