import { readWithFacts } from '../campaign/facts/read.ts';
import type { Campaign, SourcePage } from '../campaign/page.ts';
import { readerNamed } from '../campaign/readers.ts';
import { byPlace, formatProblem, problem, type Problem } from '../base/problems.ts';
import { findRedirects, siteAddresses } from './pages/addresses.ts';
import { announcementBody, announcementEntry } from './announcement.ts';
import { annotator } from './bodies/annotate.ts';
import { mentionFinder } from './mentions/autolinks.ts';
import { makeCalculators, type Calculators } from './bodies/calculators.ts';
import type { Composer } from './bodies/compose.ts';
import { diceWarnings } from './bodies/dice-warnings.ts';
import { rollPublisher } from './bodies/rolls.ts';
import { allReprints, lastRecap } from './bodies/reprints.ts';
import { componentUses } from './bodies/components.ts';
import { isCurrent, type EditionContext, type Entry, type Report } from './entry.ts';
import { finishPages } from './pages/finish-pages.ts';
import { inclusionResolver } from './bodies/inclusions.ts';
import { defineLazy, once } from '../base/lazy.ts';
import { translator } from '../language/translator.ts';
import { linkResolver, type Links } from './links/links.ts';
import { makeLook } from './look/index.ts';
import type { Audience, Edition } from './model.ts';
import { gatherNames, type Names } from './links/names.ts';
import { menuFinder } from './menu.ts';
import { kindLists } from './pages/kind-lists.ts';
import { makePages } from './pages/pages.ts';
import { unknownInFields, unknownInSecrets } from './pages/faulty-names.ts';
import { nearMissesIn } from './pages/near-misses.ts';
import { resolveReferences } from './links/references.ts';
import { findStanding, type Standing } from './pages/standing.ts';

/** How an edition found what its texts name. It knows what is withheld, so it is for authoring and never for output. */
export interface Lookups {
  context: EditionContext;
  standing: Standing;
  names: Names;
  links: Links;
  calculators: Calculators;
  announced?: Entry;
}

/**
 * The one step from a campaign to what is published. `problems` are those of this edition's own text and of the
 * campaign's files; an edition with any but warnings is not fit to publish.
 */
export async function makeEdition(
  campaign: Campaign,
  audience: Audience,
): Promise<{ edition: Edition; problems: Problem[]; lookups: Lookups }> {
  const problems = [...campaign.problems, ...unknownInFields(campaign)];
  const report: Report = (place, message, fix) => problems.push(problem(place, message, fix));
  const forGm = audience === 'gm';
  const { readers } = campaign.config;
  const reader = typeof audience === 'object' ? readerNamed(readers, audience.reader) : undefined;

  const standing = findStanding(campaign, report, reader);
  const sources = campaign.pages.filter((source) => forGm || !standing.withheld.has(source));
  const { series, rules, plainPages, bySource } = makePages(sources, campaign.config, standing, report);

  const t = translator(campaign.config);
  const entries = new Map<SourcePage, Entry>();
  const byPage = new Map<object, Entry>();
  const withheld = { pages: campaign.pages.length - sources.length, secrets: 0, comments: 0 };
  const viewpoint = { forGm, reader, isPublished: standing.isPublished, readersOf: standing.readersOf };
  for (const [source, made] of bySource) {
    const entry = {
      source,
      ...made,
      reading: readWithFacts(source, viewpoint, t),
    };
    entries.set(source, entry);
    if (entry.version) byPage.set(entry.version, entry);
    if (isCurrent(entry)) byPage.set(entry.page, entry);
  }
  const announced = announcementEntry(campaign, viewpoint);
  const texts = [...entries.values(), ...(announced ? [announced] : [])];
  for (const entry of texts) {
    problems.push(
      ...entry.reading.problems.slice(0, 1000),
      ...unknownInSecrets(entry, readers).slice(0, 1000),
      ...nearMissesIn(entry, campaign.config, reader).slice(0, 1000),
      ...diceWarnings(entry),
    );
    for (const { until = '', start } of entry.reading.waiting) {
      const doubt = standing.doubt(until);
      if (doubt) problems.push({ ...entry.reading.placeAt(start), ...doubt });
    }
    withheld.secrets += entry.reading.secrets;
    withheld.comments += entry.reading.comments;
  }
  const context: EditionContext = {
    campaign,
    audience,
    withheld: standing.withheld,
    entries,
    entryOf: (page) => byPage.get(page)!,
    report,
    warn: (place, message, fix) => problems.push({ ...problem(place, message, fix), warning: true }),
  };

  const names = gatherNames(context, standing);
  const calculators = makeCalculators(context);
  const links = linkResolver(context, names, standing, siteAddresses(context, calculators));
  const references = await resolveReferences(context, links, texts);
  const findMentions = once(() => mentionFinder(context, links));
  const composer: Composer = {
    references,
    calculators,
    inclusions: inclusionResolver(context, names, links, calculators),
    findMentions: (entry, tree) => findMentions()(entry, tree),
    breaksLines: campaign.breaksLines,
    annotate: annotator(campaign.config),
    publishRoll: rollPublisher(context),
    t: translator(campaign.config),
  };
  const issues = series.flatMap((each) => each.issues);
  const pages = [...issues, ...rules, ...plainPages];
  const { bodies, tables } = finishPages(pages, context, links, composer);
  const announcement = announcementBody(announced, composer);
  const findMenu = menuFinder(context, names);

  const latest = series[0]?.issues.at(-1);
  const edition: Omit<Edition, 'recap' | 'bodies' | 'menu'> = {
    audience,
    config: {
      ...campaign.config,
      announcement: undefined,
      kinds: [],
      menu: [],
      readers: [],
      series: campaign.config.series.filter(({ id }) => series.some((each) => each.id === id)),
    },
    t,
    look: await makeLook(campaign, report),
    series,
    issues,
    latest,
    rules,
    plainPages,
    kinds: kindLists(campaign.config, plainPages),
    announcement,
    pages,
    calculators: rules.flatMap((rule) => rule.calculators),
    tables,
    rollPages: pages.filter((page) => context.entryOf(page).reading.rollTables.length > 0),
    assets: references.assets,
    components: componentUses(texts),
    redirects: findRedirects(context, rules),
    withheld,
  };
  // Whatever is wrong with a draft or a secret page, players don't get it.
  const unseen = new Set(
    campaign.pages.flatMap(({ file, fields }) => (fields.draft || fields.secret ? file : [])),
  );
  const relevant = forGm ? problems : problems.filter(({ file, grave }) => grave || !unseen.has(file));
  const distinct = new Map(relevant.map((each) => [formatProblem(each), each]));
  const whole: Edition = defineLazy(edition as Edition, {
    recap: () => lastRecap(latest),
    bodies: () => [...bodies, ...allReprints(whole), ...(announcement ? [announcement] : [])],
    menu: () => findMenu(whole),
  });
  return {
    edition: whole,
    problems: [...distinct.values()].sort(byPlace),
    lookups: { context, standing, names, links, calculators, announced },
  };
}
