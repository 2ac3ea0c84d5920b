import { page } from '../support/campaign.ts';
import { seeded } from '../support/random.ts';
import { plantedCampaign, marker } from './planted-campaign.ts';
import { svg } from './read.ts';

/** Every word that only some readers get starts with this, and every reader's name has `nameMarker` in it. */
export const readersMarker = 'zqfor';
export const nameMarker = 'zqname';

/** The planted words for readers that a text has, each once and in order. */
export function readersWordsIn(text: string): string[] {
  return [...new Set(text.toLowerCase().match(/zqfor\d+z/g))].sort();
}

/**
 * `plantedCampaign` with two to four readers, and with words for some of them in every kind of place. `theirs` lists
 * the words that each must get. They may get no other, and none with `marker` or `nameMarker`.
 */
export function plantedReaders(seed: number, settings = '') {
  const { files, shown } = plantedCampaign(seed);
  const { below, pick } = seeded(seed + 1);
  const readers = ['Änna', 'Bo', 'Cy O’Dell', 'Di'].slice(0, 2 + below(3)).map((name) => name + nameMarker);
  const theirs = new Map<string, string[]>(readers.map((name) => [name, []]));
  let count = 0;

  const some = () => ((first) => readers.filter((name) => name === first || below(3) === 0))(pick(readers));
  const both = (one: string[], other: string[]) => one.filter((name) => other.includes(name));
  const hid = () => `${marker}r${count++}`;
  const open = () => shown[shown.push(`zqopenr${count++}o`) - 1];
  const word = (who: string[]) => {
    const made = `${readersMarker}${count++}z`;
    for (const name of who) theirs.get(name).push(made);
    return made;
  };
  const typed = (who: string[]) =>
    who
      .map((name) => pick([name, name.toUpperCase(), name.replace('Ä', 'a').replace('’', "'")]))
      .join(pick([', ', ',', ' and ', ' & ']));
  const tag = (who: string[], text: string) =>
    `<Secret ${pick([`for="${typed(who)}"`, `FOR = “${typed(who)}”`, `until="8" for="${typed(who)}"`])}>${text}</Secret>`;
  const callout = (who: string[], title: string, text: string) =>
    `> [!${pick(['secret|for', 'Secret | For', 'note|for'])} ${typed(who)}] ${title}\n${text.replace(/^/gm, '> ')}\n\n${open()}`;
  const attach = (who: string[], ending: string, content: (word: string) => string) => {
    const name = word(who);
    files[`things/${name}.${ending}`] = content(name);
    return `${name}.${ending}`;
  };

  const words = (who: string[]): string =>
    pick([
      () => word(who),
      () => `**${word(who)}** met Odo Miller and [[Odo|${word(who)}]]`,
      () => `${word(who)} ![${word(who)}](${attach(who, 'svg', svg)})`,
      () => `[${word(who)}](${attach(who, 'txt', String)})`,
      () => `${word(who)} <Secret>${hid()}</Secret> %% ${hid()} %% (GM only: ${hid()}) ||${hid()}||`,
      () => ((others) => `${word(who)} ${tag(others, word(both(who, others)))}`)(some()),
    ])();
  const block = (who: string[]): string =>
    pick([
      () => words(who),
      () => `${words(who)}\n\n**GM only:** ${hid()}\n\n${word(who)}`,
      () => `### ${word(who)}\n\n${words(who)}\n\n#### DM notes\n\n${hid()}`,
      () => `- ${word(who)}\n- <Secret>${hid()}</Secret>\n  - ${hid()}`,
      () => `| ${word(who)} | b |\n|-|-|\n| <Secret>${hid()}</Secret> | ${hid()} |\n| ${word(who)} | 2 |`,
      () => `> [!secret] For ${pick(readers)}\n> ${hid()}\n\n${word(who)}`,
      () =>
        `<Map src="${attach(who, 'svg', svg)}">\n<Pin x="5" y="5" to="Odo" label="${word(who)}" />\n</Map>`,
      () =>
        ((others, all = both(who, others)) =>
          `### ${tag(others, word(all))}\n\n${word(all)}\n\n### ${word(who)}`)(some()),
    ])();
  const passages: ((who: string[]) => string)[] = [
    (who) => `${open()} ${tag(who, words(who))} ${open()}`,
    (who) => tag(who, `\n${block(who)}\n`),
    (who) => `${open()}\n${tag(who, `\n\n${block(who)}\n\n`)}\n\n${open()}`,
    (who) => callout(who, word(who), `${word(who)}\n\n${block(who)}`),
    (who) => `### ${tag(who, word(who))}\n\n${words(who)}\n\n### ${open()}`,
    (who) => `- ${open()}\n- ${tag(who, word(who))}\n  - ${words(who)}\n- ${open()}`,
    (who) =>
      `| Ware | Cost |\n|-|-|\n| ${tag(who, word(who))} | ${word(who)} |\n| ${open()} | ${tag(who, word(who))} |`,
    (who) => `| Ware | Cost |\n|-|-|\n${tag(who, `\n| ${word(who)} | ${word(who)} |\n`)}\n| ${open()} | 2 |`,
    (who) => `\`${open()} ${tag(who, word(who))}\`\n\n\`\`\`\n${open()}\n${tag(who, word(who))}\n\`\`\``,
    (who) => ((name) => `${open()}${tag(who, `[^${name}]`)}\n\n[^${name}]: ${word(who)}`)(hid()),
    (who) => `<Map src="vale.svg">\n${tag(who, `<Pin x="1" y="1" to="Odo" label="${word(who)}" />`)}\n</Map>`,
    (who) =>
      `> [!infobox]\n> | a | b |\n> |-|-|\n> | ${tag(who, word(who))} | ${word(who)} |\n> | Age | ${tag(who, word(who))} |`,
    (who) =>
      `\`\`\`statblock\nname: ${open()}\nhp: ${tag(who, word(who))}\n${tag(who, `\n${word(who)}: ${word(who)}\n`)}\n\`\`\``,
    (who) => `> [!letter|for ${typed(who)}] ${word(who)}\n> ${words(who)}\n\n${open()}`,
    (who) => `<Secret>${tag(who, hid())}</Secret> ${open()}`,
    (who) => `> [!secret]\n> ${hid()}\n>\n${callout(who, hid(), hid()).replace(/^>/gm, '> >')}`,
    (who) => `<Secret until="1">${open()} ${tag(who, word(who))}</Secret>`,
    (who) => `<Secret for="${typed(who)}" until="1">${open()}</Secret>`,
  ];
  let turn = below(passages.length);
  const text = (length: number) =>
    Array.from({ length }, () => passages[turn++ % passages.length](some())).join('\n\n');
  const append = (name: string, more: string) =>
    (files[name] = `${files[name].replaceAll('\r', '')}\n\n${more}\n`);
  const own = (who: string[], folder: string, fields: object, body = block(who)) => {
    const id = word(who);
    files[`${folder}/${id}.mdx`] = page(
      { title: word(who), summary: word(who), tags: [word(who)], ...fields },
      body,
    );
    return id;
  };

  files['campaign.yaml'] += `readers: ${readers.join(', ')}\n${settings}`;
  for (const id of ['1', '2', '3']) append(`issues/${id}.mdx`, `## Advertisements\n\n${text(4)}`);
  append('lore/odo.mdx', `## Lately\n\n${text(3)}`);
  append('rules/tolls-2.mdx', `## Besides\n\n${text(3)}`);

  const [fact, portrait] = [some(), some()];
  files['lore/hag.mdx'] = page({
    title: open(),
    image: tag(portrait, attach(portrait, 'svg', svg)),
    facts: { [word(fact)]: tag(fact, word(fact)), Home: `${open()} ${tag(fact, word(fact))}` },
  });
  const heard = some();
  const addition = ` ${open()} ${tag(heard, word(heard))}`;
  files['campaign.yaml'] = files['campaign.yaml'].replace(/^announcement: .*/m, (line) => line + addition);

  const [place, issue, rule, revision, other] = [some(), some(), some(), some(), some()];
  const placeId = own(place, 'lore', { for: below(2) ? place : typed(place), kind: 'place' });
  // The pin's own words name the page for no one else, as the pin is left off their map.
  append(
    'lore/odo.mdx',
    `<Map src="vale.svg">\n<Pin x="3" y="3" to="${placeId}" label="${word(place)}" />\n</Map>`,
  );
  const recap = `## Where We Left Off\n\n${block(issue)}`;
  const issueId = own(issue, 'issues', { for: typed(issue), number: '4', gameDate: 'March 4' }, recap);
  own(issue, 'lore', { issue: issueId });
  own(both(issue, other), 'lore', { issue: issueId, for: other });
  append('lore/odo.mdx', `<Secret until="${issueId}">${word(issue)}</Secret>`);
  const values = `values:\n  a: { label: ${word(rule)}, formula: "1" }`;
  own(
    rule,
    'rules',
    { for: rule, issue: '2' },
    `\`\`\`calculator\nname: ${word(rule)}\n${values}\n\`\`\`\n\n${block(rule)}`,
  );
  files['rules/ferries.mdx'] = page({ title: open(), issue: '1' }, open());
  files['rules/ferries-3.mdx'] = page(
    { title: word(revision), revises: 'ferries', issue: '3', for: revision, change: word(revision) },
    block(revision),
  );
  for (const kept of [{ draft: true }, { secret: true }, { issue: '8' }, { tags: ['gm-only'] }])
    files[`lore/${hid()}.mdx`] = page({ title: hid(), for: some(), ...kept }, hid());

  for (const list of theirs.values()) list.sort();
  return { files, shown, readers, theirs };
}
