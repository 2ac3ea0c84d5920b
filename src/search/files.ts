import * as routes from '../base/routes.ts';
import type { Edition } from '../edition/model.ts';
import type { SiteFile } from '../edition/site-file.ts';
import { fixedFiles, type Guide, type Listing } from './guide.ts';
import { textFile } from './listing.ts';
import { abbreviationsIn } from './index/abbreviations.ts';
import { digest, packEngine } from './index/engine.ts';
import { runPagefind } from './index/pagefind.ts';
import { searchablePages } from './index/pages.ts';
import { substanceOf } from './index/substance.ts';
import { termWriter } from './index/terms.ts';
import { languageOf } from './language/language.ts';
import { textOf, type Passage } from './page-text.ts';

/** An index of up to this many bytes arrives sooner whole than by a second round trip for one part. */
const smallIndex = 70_000;

/**
 * The index of an edition, and all that a browser needs to search it. The edition is read at once. Pagefind then
 * works in a process of its own, so the caller can do something else before awaiting the files.
 */
export async function searchFiles(edition: Edition, termsInVolume?: number): Promise<SiteFile[]> {
  const { lang, glossary } = edition.config;
  const writer = termWriter(languageOf(lang));
  const files = new Map<string, string | Uint8Array>();
  const pages: { listing: Omit<Listing, 'substance'>; current: Passage[] }[] = [];

  function* termsOfPages(): Generator<string[]> {
    for (const page of searchablePages(edition)) {
      const text = JSON.stringify(page.text);
      const terms = writer.termsOf(page);
      const listing = { id: digest(text), ...page.listing, length: terms.length };
      files.set(textFile(listing), text);
      pages.push({ listing, current: listing.past ? [] : page.text.passages });
      yield terms;
    }
  }

  const indexing = runPagefind(termsOfPages(), termsInVolume);
  const passages = pages.map(({ current }) => current);
  const substance = substanceOf(passages);
  const explained = passages.flat().flatMap((passage) => abbreviationsIn(textOf(passage)));
  const words = JSON.stringify(writer.vocabulary().join(' '));
  const guesses = writer.guesses();

  const { engine, parts } = packEngine(await indexing);
  const guide: Guide = {
    lang,
    glossary,
    abbreviations: [...new Map(explained.map((pair) => [pair.join().toLowerCase(), pair])).values()],
    guesses,
    listings: pages.map(({ listing }, index) => ({ ...listing, substance: substance[index]! })),
    engine: engine.id,
    isSmall: [...parts.values()].reduce((sum, { length }) => sum + length, 0) <= smallIndex,
    vocabulary: `words/${digest(words)}.json`,
  };
  files.set(guide.vocabulary, words);
  files.set(fixedFiles.guide, JSON.stringify(guide)).set(fixedFiles.engine, JSON.stringify(engine));
  return [...files, ...parts].map(([name, content]) => ({
    address: routes.searchFiles + name,
    content: async () => content,
  }));
}
