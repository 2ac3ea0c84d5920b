import { createHash } from 'node:crypto';
import type { Edition } from '../edition/model.ts';
import type { SiteFile } from '../edition/site-file.ts';
import {
  fixedFiles,
  partsOf,
  searchFolder,
  textFile,
  textOf,
  type Guide,
  type Listing,
  type Passage,
} from './guide.ts';
import { abbreviationsIn } from './index/abbreviations.ts';
import { findables } from './index/findables.ts';
import { indexRecords, type Indexing } from './index/pagefind.ts';
import { substanceOf } from './index/substance.ts';
import { termWriter } from './index/terms.ts';
import { languageOf } from './language/language.ts';

/** An index of up to this many bytes arrives sooner whole than by a second round trip for one part. */
const smallIndex = 50_000;

/** The index of an edition, and all that a browser needs to search it. */
export async function searchFiles(edition: Edition, indexing: Indexing = {}): Promise<SiteFile[]> {
  const { lang, glossary } = edition.config;
  const writer = termWriter(languageOf(lang));
  const pages: { key: string; listing: Omit<Listing, 'id' | 'substance'>; json: string; today: Passage[] }[] =
    [];
  const abbreviations = new Map<string, [string, string]>();

  function* records(): Generator<{ key: string; terms: string[] }> {
    for (const page of findables(edition)) {
      const json = JSON.stringify(page.text);
      // Pagefind's id is a hash of the record, so with this key it also names the page's text.
      const key = digest(page.listing.address + json);
      const terms = writer.termsOf(page);
      const today = page.listing.past ? [] : page.text.passages;
      for (const passage of today)
        for (const pair of abbreviationsIn(textOf(passage)))
          abbreviations.set(pair.join().toLowerCase(), pair);
      pages.push({ key, json, today, listing: { ...page.listing, length: terms.length } });
      yield { key, terms: terms.length ? terms : ['blank'] };
    }
  }

  const bundle = await indexRecords(records(), indexing);
  const files = new Map(bundle.files);
  const substance = substanceOf(pages.map(({ today }) => today));
  const listings = pages.map(({ key, listing, json }, index): Listing => {
    const id = bundle.ids.get(key);
    if (!id) throw new Error(`Pagefind did not index ${listing.address}.`);
    files.set(textFile({ id }), json);
    return { id, ...listing, substance: substance[index]! };
  });

  const words = JSON.stringify(writer.vocabulary().join(' '));
  const vocabulary = `words/${digest(words)}.json`;
  const parts = partsOf(bundle);
  const size = parts.reduce((sum, name) => sum + (files.get(name)?.length ?? 0), 0);
  const guide: Guide = {
    lang,
    glossary,
    abbreviations: [...abbreviations.values()],
    guesses: writer.guesses(),
    listings,
    volumes: bundle.volumes,
    eager: size <= smallIndex ? [...parts, vocabulary] : [],
    vocabulary,
  };
  files.set(vocabulary, words).set(fixedFiles.guide, JSON.stringify(guide));
  return [...files].map(([name, content]) => ({
    address: searchFolder + name,
    content: async () => content,
  }));
}

function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}
