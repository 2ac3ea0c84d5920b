import { makeCampaign, page } from '../support/campaign.ts';

const filler = 'The road runs on through quiet country.\n\n'.repeat(40);

const fording = `A figure wades across with a Strength roll.

${filler}## Currents

<Table name="currents">

| Current | Factor | Note |
| --- | --- | --- |
| Sluggish | 5 | Safe for mules |
| Spring flood | 1 | <b>Deadly</b> &lt;img src=x onerror=alert(1)&gt; |

</Table>

${filler}## Ropes

Tie on before you start.

${filler}A wet hawser parts under any great strain.

${filler}
\`\`\`calculator
inputs:
  strength: { label: Strength, min: 1, max: 30, default: 15 }
values:
  target: { label: Target, formula: strength * 3 }
\`\`\`
`;

/** A small campaign with one of everything that search treats specially. */
export const gazette = {
  'campaign.yaml': `title: The Test Gazette
series: [Gazette, Almanac]
glossary: { WP: Willpower, AT: Armour Type, Mil Eng: Military Engineer }
`,
  'issues/1.mdx': page(
    { title: 'The Thaw', series: 'gazette' },
    'The mill burned. <Secret>Arsonist Quillon.</Secret>',
  ),
  'issues/2.mdx': page({ title: 'The Fair', series: 'gazette' }, 'Odo sold a lantern.\n\n![[Odo]]'),
  'issues/a1.mdx': page({ title: 'Weather Signs', series: 'almanac' }, 'A lantern seen at noon means rain.'),
  'issues/3.mdx': page({ title: 'Unready', draft: 'yes' }, 'A basilisk.'),
  'rules/fording.mdx': page(
    { title: 'Fording', issue: '1', category: 'Travel', aliases: ['River Crossing'] },
    fording,
  ),
  'rules/tolls.mdx': page({ title: 'Tolls', issue: '1', category: 'Money' }, 'A bridge costs one groat.'),
  'rules/tolls-2.mdx': page({ title: 'Tolls', issue: '2', revises: 'tolls' }, 'A bridge costs one florin.'),
  'rules/curfew.mdx': page({ title: 'Curfew', issue: '1' }, 'Be indoors by the ninth bell.'),
  'rules/curfew-2.mdx': page(
    { title: 'Curfew', issue: '2', revises: 'curfew', repealed: 'yes' },
    'No longer.',
  ),
  'rules/panic.mdx': page(
    { title: 'Panic' },
    'Roll a D100 under WP. Fording in armour causes panic, and fording by night.',
  ),
  'rules/morale.mdx': page(
    { title: 'Morale' },
    'Add a D10 to Willpower. Your armor type and Bravery Points count.\n\n**Bravery Points.** One a day.',
  ),
  'rules/sieges.mdx': page(
    { title: 'Sieges' },
    'A Military Engineer digs 30 feet a day. Each Siege Tower (ST) needs a lantern.',
  ),
  'rules/assaults.mdx': page({ title: 'Assaults' }, 'Push the ST to the wall, or use the drawbridge.'),
  'lore/odo.mdx': page({ title: 'Odo', kind: 'person' }, 'A miller from Château Æsir who keeps bees.'),
  'lore/the-one.mdx': page({ title: 'He Who Is' }),
};

export const makeGazette = (changes: Record<string, string> = {}) => makeCampaign({ ...gazette, ...changes });
