import * as routes from '../base/routes.ts';
import type { Edition } from '../edition/model.ts';
import type { SiteFile } from '../edition/site-file.ts';
import { fixedFiles, type Guide, type Listing } from './guide.ts';
import { textFile } from './listing.ts';
import { abbreviationsIn } from './index/abbreviations.ts';
import type { Bundle } from './index/bundle.ts';
import { digest, packEngine } from './index/pack-engine.ts';
import { runPagefind } from './index/pagefind.ts';
import { searchablePages } from './index/pages.ts';
import { substanceOf } from './index/substance.ts';
import { termWriter, type TermWriter } from './index/terms.ts';
import { languageOf } from './language/language.ts';
import { textOf, type Passage } from './page-text.ts';

/** An index of up to this many bytes arrives sooner whole than by a second round trip for one part. */
const smallIndex = 70_000;

/** What Pagefind has indexed: each page's number and count of terms, by all that its terms are made from. */
interface Indexed {
  pages: Map<string, { number: number; length: number }>;
  writer: TermWriter;
  volumes: Promise<Bundle[]>;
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
  const writer = base?.writer.copy() ?? termWriter(languageOf(lang));
  const numbered = new Map(base?.pages);
  const places = Array.from(numbered, () => -1);
  const files = new Map<string, string | Uint8Array>();
  const pages: { listing: Omit<Listing, 'substance'>; current: Passage[] }[] = [];

  function* termsOfPages(): Generator<string[]> {
    for (const page of searchablePages(edition)) {
      const text = JSON.stringify(page.text);
      const id = digest(text);
      const key = JSON.stringify([id, page.listing, page.keywords]);
      if (!numbered.has(key)) {
        const terms = writer.termsOf(page);
        numbered.set(key, { number: numbered.size, length: terms.length });
        yield terms;
      }
      const { number, length } = numbered.get(key)!;
      const listing = { id, ...page.listing, length };
      places[number] = pages.length;
      files.set(textFile(listing), text);
      pages.push({ listing, current: listing.past ? [] : page.text.passages });
    }
  }

  const volumes = Promise.all([base?.volumes ?? [], runPagefind(termsOfPages(), termsInVolume)]).then((all) =>
    all.flat(),
  );
  indexed.set(edition, { pages: numbered, writer, volumes });
  const passages = pages.map(({ current }) => current);
  const substance = substanceOf(passages);
  const explained = passages.flat().flatMap((passage) => abbreviationsIn(textOf(passage)));
  const words = JSON.stringify(writer.vocabulary().join(' '));
  const guesses = writer.guesses();

  const { engine, parts } = packEngine(await volumes);
  const guide: Guide = {
    lang,
    glossary,
    abbreviations: [...new Map(explained.map((pair) => [pair.join().toLowerCase(), pair])).values()],
    guesses,
    listings: pages.map(({ listing }, index) => ({ ...listing, substance: substance[index]! })),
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
