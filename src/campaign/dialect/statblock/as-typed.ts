import type { Code } from 'mdast';
import { judgeField, judgeLabel } from '../../../language/privacy/index.ts';
import type { Reader } from '../reader.ts';
import { bareKey, settings } from './labels.ts';
import { wordsOfKey } from './yaml.ts';

/** Whether any name in a line, or its first words, could make something secret. A tag could too. */
function mayHide(line: string): boolean {
  const parts = line.split(/[:,{}[\]"#]/).map((part) => part.replace(/^[\s'-]+|['\s]+$/g, ''));
  const words = parts[0]!.split(/\s+/, 2);
  return (
    /<\/?\p{L}/u.test(line) ||
    [...parts, words[0]!, words.join(' ')].some((name) => judgeLabel(wordsOfKey(name)) !== 'innocent') ||
    parts.some((name, index) => judgeField(name, parts[index + 1] ?? '') === 'plain')
  );
}

/**
 * A stat block that isn't YAML as plain lines, less its comments and settings. It is undefined if the block may hold a
 * secret, since only YAML says where that ends.
 */
export function asTyped(code: Code, reader: Reader): Code | undefined {
  const lines = reader.tokens.restore(code.value).split('\n');
  if (reader.cutWithin(reader.start(code), reader.end(code)) || lines.some(mayHide)) return undefined;
  const printed = lines
    .filter((line) => !/^\s*#(?!\d)/.test(line) && !settings.test(bareKey(line.split(':')[0]!)))
    .map((line) => line.replace(/\s#(?!\d).*/, ''));
  return { type: 'code', value: printed.join('\n') };
}
