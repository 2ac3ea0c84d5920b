import { memoize } from '../../base/lazy.ts';
import { problem, type Problem } from '../../base/problems.ts';
import type { Config } from '../../campaign/config.ts';
import { labelsOf, type PageLabel } from '../../campaign/page-labels.ts';
import { findReaders, splitNames } from '../../campaign/reader-names.ts';
import { addresseeFinder } from '../../language/privacy/index.ts';
import type { Entry } from '../entry.ts';

type Phrase = Omit<PageLabel, 'where'>;

/** The readers that a phrase seems to keep something for. Each is judged once, however many editions have it. */
const judgeFor = memoize(({ readers }: Config) => {
  const find = addresseeFinder(readers);
  return memoize(({ phrase, place, owners }: Phrase): { meant?: string[] } => {
    if (owners) {
      const meant = findReaders(readers, owners.flatMap(splitNames));
      // What names every reader keeps nobody out.
      return meant.length > 0 && (meant.length === 1 || meant.length < readers.length) ? { meant } : {};
    }
    const found = find(phrase);
    const isMeant = found?.saysOnly || place === 'styling' || (place === 'label' && found?.saysFor);
    return { meant: isMeant ? found?.readers : undefined };
  });
});

/** Words that seem meant to keep a passage or page for some readers, in the edition of someone else. */
export function nearMissesIn({ reading, source, page }: Entry, config: Config, reader?: string): Problem[] {
  if (config.readers.length === 0) return [];
  const missed = <Each extends Phrase>(phrases: Each[]): (Each & { list: string; words: string })[] =>
    phrases.flatMap((each) => {
      const { meant } = judgeFor(config)(each);
      if (!meant || (each.place !== 'styling' && meant.includes(reader!))) return [];
      const words = each.phrase
        .replace(/^[\s*_=]+|[*_=]/g, ' ')
        .replace(/\s+/g, ' ')
        .trim();
      return { ...each, list: meant.join(', ') || 'the GM', words: `"${words}"` };
    });
  const message = (words: string, list: string): string =>
    `${words} seems meant for ${list} alone, but is not written so.`;

  const inText = missed(reading.addressings()).map(({ at, place, words, list }) =>
    problem(
      reading.placeAt(at),
      message(words, list),
      place === 'styling'
        ? `Write "|for ${list}" after the callout's type, as in [!secret|for ${list}].`
        : `To keep it for them, put <Secret for="${list}"> … </Secret> around the passage, or add "for: ${list}" to the page's fields. To publish it, put <Public> … </Public> around ${words}.`,
    ),
  );
  // The GM's edition has every page, and the other editions show whether one goes too far.
  const isGms = page.withheld !== undefined && reader === undefined;
  const inFields = missed(isGms || source.fields.public ? [] : labelsOf(source)).map(
    ({ where, words, list }) =>
      problem(
        where,
        message(words, list),
        `To keep the page for them, add "for: ${list}" to its fields. To publish it, add "public: yes".`,
      ),
  );
  // A line gets one message.
  const lines = new Set(reading.problems.flatMap(({ line, warning }) => (warning ? [] : line)));
  return [...inFields, ...inText].filter(({ line }) => !lines.has(line) && lines.add(line));
}
