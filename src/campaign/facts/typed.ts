// The fields that hold Markdown, as people type them. Every line stays where it is. This runs in the desk's browser too.

/** The fields that are read as a page's text is, so that they may hold links, secrets and comments. */
export const passageFields = ['image', 'facts', 'announcement'];

/** One of those fields, with the lines under it. */
const passage = new RegExp(
  `(?<=^\\uFEFF?)((?:${passageFields.join('|')})[ \\t]*:.*(?:\\n+(?!---)[ \\t#}-].*)*)`,
  'gim',
);

/** Where those fields are in some YAML. */
export function passageRanges(yaml: string): { start: number; end: number }[] {
  return Array.from(yaml.matchAll(passage), ({ index, 0: { length } }) => ({
    start: index,
    end: index + length,
  }));
}

/** Changes all of some YAML but those fields. */
export function outsidePassages(yaml: string, change: (part: string) => string): string {
  return yaml
    .split(passage)
    .map((part, index) => (index % 2 ? part : change(part)))
    .join('');
}

const quoted = /"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'/;
const wholeQuoted = new RegExp(`^(?:${quoted.source})(?:\\s+#.*)?$`);
/** What a comma doesn't divide: a secret, a comment, a spoiler, a tag, a link, or a number's thousands. */
const unbroken =
  /<secret\b.{0,2000}?<\/secret>|%%.{0,2000}?%%|\|\|.{0,2000}?\|\||>!.{0,2000}?!<|<[^<>]*>|!?\[\[[^[\]]*\]\]|\[[^[\]]*\]\([^()]*\)|\([^()]*\)|\d,(?=\d{3}\b)/;
const flowPiece = new RegExp(`(?<=(?:^|[,:[{]) {0,20})(?:${quoted.source})|${unbroken.source}|[^]`, 'gi');

/** The items between a pair of brackets or braces, if the text is nothing else. */
function flowItems(text: string): string[] | undefined {
  const pieces = /^[[{].*[\]}]$/.test(text) ? text.match(flowPiece)! : [];
  if (pieces[0]?.length !== 1 || /^\{\s*\/\*|^\{\{/.test(text)) return undefined;
  const items = [''];
  let depth = 0;
  for (const piece of pieces.slice(1, -1)) {
    depth += Number(/^[[{]$/.test(piece)) - Number(/^[\]}]$/.test(piece));
    if (depth < 0) return undefined;
    if (piece === ',' && depth === 0) items.push('');
    else items[items.length - 1] += piece;
  }
  return depth === 0 && pieces.at(-1)!.length === 1 ? items : undefined;
}

/** Words that YAML would take for its own: by their first mark, a colon, or a # that starts no comment. */
const risky = /^[^\p{L}\p{N}+(<~-]|^- |^-$|:(?: |$)|\s#\S/u;

function quoteValue(typed: string, inFlow = false): string {
  const text = typed.trim();
  if (!text || wholeQuoted.test(text) || /^# |^[|>][+-]?\d?$/.test(text)) return typed;
  const [, words = text, comment = ''] = /^(.*?\S)(\s+# [^<>%|]*)$/.exec(text) ?? [];
  const items = flowItems(words);
  const value = items
    ? words[0]! +
      (words[0] === '[' ? items.map((item) => quoteValue(item, true)) : quotePairs(items)).join() +
      words.at(-1)
    : risky.test(words) || /\s# /.test(words) || (inFlow && /[,[\]{}]/.test(words))
      ? JSON.stringify(words)
      : words;
  return typed.replace(text, () => value + comment);
}

const pair = new RegExp(`^(\\s*)(${quoted.source}|(?:<[^<>]*>|[^<])+?(?<=\\S))(\\s*:)(\\s.*|)$`);

function quotePair(line: string, inFlow = false): string | undefined {
  const [, margin, name, colon, value] = (line.includes(':') && pair.exec(line)) || [];
  if (name === undefined) return undefined;
  const key =
    wholeQuoted.test(name) || !(risky.test(name) || (inFlow && /[,[\]{}]/.test(name)))
      ? name
      : JSON.stringify(name);
  return margin! + key + colon + quoteValue(value!, inFlow);
}

/** Words after a comma that have no name of their own belong to the value before it. */
function quotePairs(items: string[]): string[] {
  const pairs: string[] = [];
  for (const item of items) {
    if (pairs.length > 0 && item.trim() && !/:(?:\s|$)/.test(item)) pairs[pairs.length - 1] += `,${item}`;
    else pairs.push(item);
  }
  return pairs.map((each) => quotePair(each, true) ?? each);
}

const indentOf = (line: string): number => line.search(/\S/);

/** A longer line has to be YAML as it stands, as telling its parts apart would be slow. */
const longestLine = 5000;

/** One line of facts whose braces are on different lines. */
function quoteInBraces(line: string): string {
  if (line.length > longestLine) return line;
  const [, before = '', within = '', after = ''] = /^(facts\s*:\s*\{)?(.*?)(\s*\}\s*)?$/i.exec(line)!;
  const items = /^\s*#/.test(within) ? undefined : flowItems(`{${within}}`);
  return items ? before + quotePairs(items).join() + after : line;
}

function quoteLine(line: string): string {
  const [, dash, rest = ''] = /^(\s*- +)(.*)$/.exec(line) ?? [];
  // In a list, `- Home: Arrabar` is a fact, and `- [[Arrabar]]` is a value.
  if (dash) return dash + ((/^[\p{L}"']/u.test(rest) && quotePair(rest)) || quoteValue(rest));
  // A secret's tag or a comment may have a line to itself.
  return (
    quotePair(line) ??
    line.replace(/^(\s+)((?:<|%%).*)/, (_, margin, marks) => `${margin}${JSON.stringify(marks.trim())}:`)
  );
}

/** Quotes each line of a field, but not a comment, or a value that goes on over the lines under it. */
function quoteField(field: string): string {
  const lines = field.split('\n');
  if (/^facts\s*:\s*\{[^}]*$/i.test(lines[0]!)) return lines.map(quoteInBraces).join('\n');
  /** The indentation of the line whose value is still going on. */
  let open = Infinity;
  return lines
    .map((line, index) => {
      const indent = indentOf(line);
      if (indent < 0 || indent > open || line[indent] === '#') return line;
      const dash = /^\s*- +/.exec(line)?.[0].length ?? 0;
      const hasValue = /:\s+[^\s#]/.test(line) || (dash > 0 && !line.includes(':'));
      const next = lines[index + 1] ?? '';
      const goesOn =
        hasValue &&
        !/^\s*#/.test(next) &&
        indentOf(next) > (line.includes(': ') ? Math.max(dash, indent) : indent);
      open = goesOn || /:\s+[|>][+-]?\d?\s*$/.test(line) || !/^facts/i.test(field) ? indent : Infinity;
      return goesOn || line.length > longestLine ? line : quoteLine(line);
    })
    .join('\n');
}

/** Quotes what YAML would misread or refuse in those fields, such as `Home: [[Arrabar]]` or `Twist: %% a lie %%`. */
export function quotePassages(yaml: string): string {
  return yaml.replace(passage, quoteField);
}
