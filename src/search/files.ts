import * as routes from '../base/routes.ts';
import type { Edition } from '../edition/model.ts';
import type { SiteFile } from '../edition/site-file.ts';
import { fixedFiles, type Guide, type Listing } from './guide.ts';
import { textFile } from './listing.ts';
import { abbreviationsIn, guessAbbreviations } from './index/abbreviations.ts';
import { digest, packEngine } from './index/pack-engine.ts';
import type { Index, SentPage } from './index/pagefind-thread.ts';
import { runPagefind } from './index/pagefind.ts';
import { searchablePages } from './index/pages.ts';
import { substanceOf } from './index/substance.ts';
import { addUses, vocabularyOf } from './index/vocabulary.ts';
import { languageOf } from './language/language.ts';
import { textOf, type Passage } from './page-text.ts';

/** An index of up to this many bytes arrives sooner whole than by a second round trip for one part. */
const smallIndex = 70_000;

/** What Pagefind is indexing, with each page's number by all that its terms are made from. */
interface Indexed {
  numbers: Map<string, number>;
  index: Promise<Index>;
}

const indexed = new WeakMap<Edition, Indexed>();

interface Options {
  /** An edition whose files have been asked for. Its index is used again, and only the pages that differ are added. */
  basedOn?: Edition;
  termsInVolume?: number;
}

/**
 * The index of an edition, and all that a browser needs to search it. The edition is read at once. Pagefind then
 * works in a process of its own, so the caller can do something else before awaiting the files.
 */
export async function searchFiles(
  edition: Edition,
  { basedOn, termsInVolume }: Options = {},
): Promise<SiteFile[]> {
  const { lang, glossary } = edition.config;
  const base = basedOn && indexed.get(basedOn);
  const numbers = new Map(base?.numbers);
  const places = Array.from(numbers, () => -1);
  const files = new Map<string, string | Uint8Array>();
  const pages: { listing: Omit<Listing, 'substance' | 'length'>; number: number; current: Passage[] }[] = [];

  function* newPages(): Generator<SentPage> {
    for (const page of searchablePages(edition)) {
      const text = JSON.stringify(page.text);
      const listing = { id: digest(text), ...page.listing };
      const key = JSON.stringify([listing, page.keywords]);
      if (!numbers.has(key)) {
        numbers.set(key, numbers.size);
        yield { ...page, text };
      }
      const number = numbers.get(key)!;
      places[number] = pages.length;
      files.set(textFile(listing), text);
      pages.push({ listing, number, current: listing.past ? [] : page.text.passages });
    }
  }

  const index = Promise.all([base?.index, runPagefind(newPages(), lang, termsInVolume)]).then(joined);
  indexed.set(edition, { numbers, index });
  const passages = pages.map(({ current }) => current);
  const substance = substanceOf(passages);
  const explained = passages.flat().flatMap((passage) => abbreviationsIn(textOf(passage)));

  const { volumes, lengths, uses } = await index;
  const words = JSON.stringify(vocabularyOf(uses, languageOf(lang)).join(' '));
  const { engine, parts } = packEngine(volumes);
  const guide: Guide = {
    lang,
    glossary,
    abbreviations: [...new Map(explained.map((pair) => [pair.join().toLowerCase(), pair])).values()],
    guesses: guessAbbreviations(uses),
    listings: pages.map(({ listing, number }, at) => ({
      ...listing,
      length: lengths[number]!,
      substance: substance[at]!,
    })),
    places: places.every((place, number) => place === number) ? undefined : places,
    engine: engine.id,
    isSmall: [...parts.values()].reduce((sum, { length }) => sum + length, 0) <= smallIndex,
    vocabulary: `words/${digest(words)}.json`,
  };
  files.set(guide.vocabulary, words);
  files.set(fixedFiles.guide, JSON.stringify(guide)).set(fixedFiles.engine, JSON.stringify(engine));
  return [...files, ...parts].map(([name, content]) => ({
    address: routes.searchFiles + name,
    madeFrom: name.includes('/') && name,
    content: async () => content,
  }));
}

function joined([base, own]: [Index | undefined, Index]): Index {
  if (!base) return own;
  return {
    volumes: [...base.volumes, ...own.volumes],
    lengths: [...base.lengths, ...own.lengths],
    uses: addUses(base.uses, own.uses),
  };
}
