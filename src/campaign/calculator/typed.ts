// A calculator's YAML as people type it. Every line stays where it is. This runs in the desk's browser too.

const percentUnit = /(?<=\bunit: +)%(?= *(?:[,}#]|$))/;

/** A quotation, a field's name with its colon, or one character. */
const piece = /"(?:[^"\\]|\\.)*"|(?<![\p{L}\p{N}])'[^']*'|: +|./gu;

/** Quotes what YAML would refuse or cut short: `unit: %`, and `{ formula: max(a, b) }`. */
export function quoteFormulas(yaml: string): string {
  return yaml.replace(/.+/g, (line) => quoteBrackets(line.replace(percentUnit, '"%"')));
}

/** Between braces, a comma in round brackets is part of the value. */
function quoteBrackets(line: string): string {
  if (!/^ *(?:- +)?(?:[^\s:]+: +)?\{/.test(line)) return line;
  let [done, value, depth, hasComma] = ['', '', 0, false];
  for (const [text] of line.matchAll(piece)) {
    if (depth === 0 && /^[,:{}]/.test(text)) {
      done += (hasComma ? value.replace(/\S.*\S/, (words) => JSON.stringify(words)) : value) + text;
      [value, hasComma] = ['', false];
    } else {
      depth += Number(text === '(') - Number(text === ')');
      hasComma ||= text === ',';
      value += text;
    }
  }
  return done + value;
}
