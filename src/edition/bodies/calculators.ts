import { isDeepStrictEqual } from 'node:util';
import { addressOf } from '../../base/address.ts';
import * as routes from '../../base/routes.ts';
import {
  checkExamples,
  compileCalculator,
  readCalculator,
  type CalculatorSource,
  type TableData,
} from '../../campaign/calculator/index.ts';
import type { Config } from '../../campaign/config.ts';
import type { CalculatorBlock } from '../../campaign/dialect/nodes.ts';
import { didYouMean, type Fault, type Place, type Problem } from '../../base/problems.ts';
import type { Calculator } from '../../formula/calculator.ts';
import { slug } from '../../base/slug.ts';
import { translator } from '../../language/translator.ts';
import type { Translate } from '../../language/wording.ts';
import { isCurrent, type EditionContext, type Entry } from '../entry.ts';
import { obtain, once } from '../../base/lazy.ts';
import type { Page, PublishedCalculator, Rule } from '../model.ts';
import { momentOf, versionAt, type Moment } from '../pages/moment.ts';

type Unavailable = { unavailable: Fault };

export interface Calculators {
  /** A block's calculator with the tables of that moment. It reports what is wrong with it. */
  ofBlock(block: CalculatorBlock, entry: Entry, moment: Moment): PublishedCalculator | undefined;
  ofEntry(entry: Entry, moment: Moment): PublishedCalculator[];
  named(name: string, moment: Moment): PublishedCalculator | Unavailable | undefined;
}

interface Compiled {
  tables: Map<string, TableData | Unavailable>;
  coins: Config['coins'];
  t: Translate;
  calculator?: Calculator;
  problems: Problem[];
  failedExamples(): Problem[];
}

/** Kept while a block's file is unchanged, so that a save recompiles only the calculators that it touches. */
const read = new WeakMap<
  CalculatorBlock,
  { source?: CalculatorSource; problems: Problem[]; compiled: Compiled[] }
>();

function readBlock(
  block: CalculatorBlock,
  { page, source }: Entry,
): NonNullable<ReturnType<typeof read.get>> {
  return obtain(read, block, () => ({
    ...readCalculator(block.yaml, { name: page.id, title: source.fields.title }),
    compiled: [],
  }));
}

/** Compiles and checks every calculator, from texts whose secrets are already gone. */
export function makeCalculators(context: EditionContext): Calculators {
  const { coins, lang } = context.campaign.config;
  const t = translator(context.campaign.config);
  const owners = { table: new Map<string, Page>(), calculator: new Map<string, Page>() };
  const reportAll = (problems: Problem[]): void =>
    problems.forEach((each) => context.report(each, each.message, each.fix));

  for (const entry of context.entries.values()) claimNames(entry, owners, context, reportAll);

  /** The entry that had a table or calculator at a moment. For a rule that came out later, that is its first version. */
  const entryHolding = (what: keyof typeof owners, name: string, moment: Moment): Entry | Unavailable => {
    const page = owners[what].get(slug(name));
    const version = page?.kind === 'rule' ? (versionAt(page, moment) ?? page.versions[0]) : undefined;
    if (page && !version?.repealed) return context.entryOf(version ?? page);
    if (page)
      return unavailable(
        `The ${what} "${name}" went when "${page.title}" was repealed.`,
        'Revise this text too.',
      );
    const otherwise = 'If it is in a draft or a secret, publish that first.';
    return unavailable(
      `No published ${what} is called "${name}".`,
      didYouMean(name, owners[what].keys(), otherwise),
    );
  };

  const missingFrom = (what: string, name: string, { source }: Entry): Unavailable =>
    unavailable(
      `${source.file}, the version in force, has no ${what} "${name}".`,
      'Put it back there, or do without it.',
    );

  const tableAt = (name: string, entry: Entry, moment: Moment): TableData | Unavailable => {
    const from = owners.table.get(slug(name)) === entry.page ? entry : entryHolding('table', name, moment);
    if ('unavailable' in from) return from;
    return (
      from.reading.tables.find(({ data }) => slug(data.name) === slug(name))?.data ??
      missingFrom('table', name, from)
    );
  };

  const compile = (block: CalculatorBlock, entry: Entry, moment: Moment): Compiled | undefined => {
    const { source, compiled } = readBlock(block, entry);
    if (!source || entry.version?.repealed) return undefined;
    const stillHolds = (known: Compiled): boolean =>
      known.coins === coins &&
      known.t === t &&
      [...known.tables].every(([name, table]) => tableAt(name, entry, moment) === table);
    const known = compiled.find(stillHolds);
    if (known) return known;
    const tables: Compiled['tables'] = new Map();
    const table = (name: string): TableData | Unavailable =>
      obtain(tables, name, () => tableAt(name, entry, moment));
    const { calculator, problems } = compileCalculator(source, { table, coins, lang, t });
    const failedExamples = once(() => (calculator ? checkExamples(source, calculator) : []));
    compiled.unshift({ tables, coins, t, calculator, problems, failedExamples });
    compiled.splice(20);
    return compiled[0];
  };

  const blockNamed = (name: string, entry: Entry): CalculatorBlock | undefined =>
    entry.reading.calculators.find(
      (block) => slug(readBlock(block, entry).source?.name ?? '') === slug(name),
    );

  const published = new Map<Calculator, PublishedCalculator>();
  const ofBlock: Calculators['ofBlock'] = (block, entry, moment) => {
    const { calculator, problems = [] } = compile(block, entry, moment) ?? {};
    reportAll(problems);
    if (!calculator || entry.page.kind !== 'rule') return undefined;
    const rule: Rule = entry.page;
    return obtain(published, calculator, () => {
      const { name } = calculator;
      const todays = blockNamed(name, context.entryOf(rule));
      const current = isDeepStrictEqual(
        calculator,
        todays && compile(todays, context.entryOf(rule), 'today')?.calculator,
      );
      return { name, address: addressOf(routes.calculator, { name }), rule, calculator, current };
    });
  };

  for (const entry of context.entries.values()) {
    for (const block of entry.version ? entry.reading.calculators : []) {
      const own = compile(block, entry, momentOf(entry.version!));
      reportAll([...(own?.problems ?? []), ...(own?.failedExamples() ?? [])]);
      if (isCurrent(entry)) ofBlock(block, entry, 'today');
    }
  }

  return {
    ofBlock,
    ofEntry: (entry, moment) =>
      entry.reading.calculators.flatMap((block) => ofBlock(block, entry, moment) ?? []),
    named(name, moment) {
      const entry = entryHolding('calculator', name, moment);
      if ('unavailable' in entry) return entry;
      const block = blockNamed(name, entry);
      return block ? ofBlock(block, entry, moment) : missingFrom('calculator', name, entry);
    },
  };
}

function unavailable(message: string, fix: string): Unavailable {
  return { unavailable: { message, fix } };
}

/** Notes which page owns each table's and calculator's name, and reports a name that is used twice. */
function claimNames(
  entry: Entry,
  owners: Record<'table' | 'calculator', Map<string, Page>>,
  context: EditionContext,
  reportAll: (problems: Problem[]) => void,
): void {
  const seen = new Set<string>();
  const claim = (what: keyof typeof owners, name: string, place: Place): void => {
    const owner = obtain(owners[what], slug(name), () => entry.page);
    if (owner !== entry.page || seen.has(`${what} ${slug(name)}`)) {
      const message = `${context.entryOf(owner).source.file} already has a ${what} called "${name}".`;
      context.report(place, message, 'Give one of the two another name.');
    }
    seen.add(`${what} ${slug(name)}`);
  };
  for (const { data } of entry.reading.tables) claim('table', data.name, data.place);
  for (const block of entry.reading.calculators) {
    const place = entry.reading.placeAt(block.at);
    if (entry.version) {
      const { source, problems } = readBlock(block, entry);
      reportAll(problems);
      if (source) claim('calculator', source.name, place);
    } else {
      context.report(
        place,
        'A calculator belongs in a rule.',
        'Move it to one, and show it here with <Calculator name="…" />.',
      );
    }
  }
}
