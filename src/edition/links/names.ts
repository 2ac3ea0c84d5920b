import { kindOfFolder, kinds, type PageKind } from '../../base/kinds.ts';
import { foldFile } from '../../campaign/files.ts';
import { nameOfFile, pageExtension } from '../../campaign/page-name.ts';
import type { SourcePage } from '../../campaign/page.ts';
import { didYouMean, type Fault } from '../../base/problems.ts';
import { slug } from '../../base/slug.ts';
import { withoutAccents } from '../../base/accents.ts';
import type { EditionContext } from '../entry.ts';
import { obtain, once } from '../../base/lazy.ts';
import { ifRenamed, isRevision, type Standing } from '../pages/standing.ts';

/** The page that a name means (for a rule, its first version), or why it means none or several. */
type Found = { source: SourcePage } | Fault;

export interface Names {
  find(name: string, kind?: PageKind): Found;
  atFile(file: string): SourcePage | undefined;
}

/**
 * The pages that go by each name. The lowest `rank` wins: ids, titles and aliases first, then former ids and issue
 * numbers, and withheld pages last.
 */
type Claims = Map<string, { source: SourcePage; rank: number; name: string }[]>;

/** How many broken links get a "Did you mean". Each compares every name, so thousands would take too long. */
const maxGuesses = 200;

/** A name without its case and punctuation, unless it is nothing but punctuation. */
function comparable(name: string): string {
  return slug(name) || name.trim();
}

export function gatherNames(
  { campaign, withheld, entries }: EditionContext,
  { originalOf }: Standing,
): Names {
  const claims: Claims = new Map();
  const ids = new Map<string, SourcePage>();
  for (const page of campaign.pages) {
    const source = originalOf.get(page) ?? page;
    const { title, aliases, formerly } = page.fields;
    const number = page.kind === 'issue' ? (page.fields.number ?? page.id) : undefined;
    const claim = (typed: string, rank: number): void => {
      const name = comparable(typed);
      obtain(claims, withoutAccents(name), () => []).push({
        source,
        name,
        rank: rank + (withheld.has(page) ? 2 : 0),
      });
    };
    if (source === page) ids.set(`${page.kind}/${page.id}`, page);
    // A withheld revision's new names must not lead players to the rule.
    else if (withheld.has(page)) continue;
    for (const name of [source.id, title, ...aliases]) claim(name, 0);
    for (const name of [...formerly, ...(number ? [number, `issue ${number}`] : [])]) claim(name, 1);
  }

  const files = once(() => new Map(campaign.pages.map((page) => [foldFile(page.file), page])));

  const bestClaimants = (typed: string, kind: PageKind | undefined, path = ''): SourcePage[] => {
    const name = comparable(typed);
    const fitting = (claims.get(withoutAccents(name)) ?? []).filter(
      ({ source }) =>
        (!kind || source.kind === kind) && (!path || foldFile(source.file).includes(`/${foldFile(path)}/`)),
    );
    // In other scripts a mark may make another word, so the name as typed comes first.
    const ranks = fitting.map((claim) => claim.rank + (claim.name === name ? 0 : 0.5));
    const least = Math.min(...ranks);
    return [...new Set(fitting.filter((_, index) => ranks[index] === least).map(({ source }) => source))];
  };

  const candidates = (typed: string, kind: PageKind | undefined): SourcePage[] => {
    const steps = typed.replace(pageExtension, '').split('/');
    const name = steps.pop() ?? '';
    const inFull =
      steps.length === 1 ? kindOfFolder(steps[0]!.toLowerCase()) : steps.length === 0 ? kind : undefined;
    const exact = inFull && (!kind || kind === inFull) && ids.get(`${inFull}/${slug(name)}`);
    if (exact) return [exact];
    const whole = bestClaimants(typed.replace(pageExtension, ''), kind);
    return whole.length > 0 || steps.length === 0 ? whole : bestClaimants(name, kind, steps.join('/'));
  };

  let guesses = maxGuesses;
  const missing = (typed: string, kind: PageKind | undefined): Found => {
    const message = `There is no ${kind ?? 'page'} called "${typed}".`;
    const otherwise = `Write the page, or take out the ${kind ? 'tag' : 'link'}. ${ifRenamed(typed)}`;
    if (guesses-- <= 0) return { message, fix: otherwise };
    const revision = campaign.pages.find((page) => page.id === slug(typed) && originalOf.has(page));
    if (revision)
      return { message, fix: `That is a revision. Did you mean "${originalOf.get(revision)?.id}"?` };
    const originals = [...ids.values()].filter((page) => !isRevision(page));
    const known = originals.flatMap(({ id, fields, kind: its }) =>
      kind ? (its === kind ? id : []) : [fields.title, ...fields.aliases, id],
    );
    return { message, fix: didYouMean(typed, known, otherwise) };
  };

  const answers = new Map<string, Found>();
  return {
    atFile: (file) => files().get(foldFile(file)),
    find: (typed, kind) =>
      obtain(answers, `${kind} ${typed}`, () => {
        const found = candidates(typed, kind);
        // To Obsidian, a link names a file.
        const named = found.filter(
          ({ file }) => nameOfFile(file) === nameOfFile(typed) && /\.md$/i.test(file),
        );
        const [source, ...others] = named.length === 1 && /[\p{Lu} ]/u.test(typed) ? named : found;
        if (!source) return missing(typed, kind);
        if (others.length === 0 || !found.some((page) => entries.has(page))) return { source };
        const all = [source, ...others].slice(0, 5);
        const inFull = all.map((page) => `"${kinds[page.kind].folder}/${page.id}"`);
        const message = `"${typed}" could mean ${all.map(({ file }) => file).join(' or ')}.`;
        return { message, fix: `Name it in full: ${inFull.join(' or ')}.` };
      }),
  };
}
