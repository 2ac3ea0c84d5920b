import { page } from '../support/campaign.ts';

export const markup = '<img src=x onerror=alert(1)> & "</title><script>alert(2)</script>';
const longWord = 'Llanfairpwllgwyngyllgogerychwyrndrobwllllantysiliogogogoch';
export const longTitle = `In Which the Company Comes at Last to ${longWord} and Wishes That It Had Stayed at Home`;
const columns = ['Boat', 'Crew', 'Draught', 'Burden', 'Upstream', 'Downstream', 'Price', 'Upkeep'];
const row = (cells) => `| ${cells.join(' | ')} |`;

const boats = [
  row(columns),
  row(columns.map(() => '-')),
  row(['Punt', 1, 1, 2, 1, 3, 20, 1]),
  row([markup.replace(/</g, '\\<'), 4, 3, 40, 2, 5, 900, 12]),
].join('\n');

const sightings = Array.from({ length: 105 }, (_, index) => [
  `lore/witness-${index}.md`,
  page(
    { title: `Witness ${index}` },
    `Number ${index} saw [[ferryman]] at dusk${index < 25 ? ' in [[boats]]' : ''}.`,
  ),
]);

/** The files of a campaign with everything too long, too wide or too like HTML. */
export const awkwardCampaign = {
  'campaign.yaml': `title: ${longTitle}\nglossary:\n  HP: [Hit Points, Horsepower]\n`,
  'issues/9.md': page({ title: markup, summary: markup }, 'The eel had 3 HP left.'),
  'issues/10.md': page(
    { title: longTitle, gameDate: 'March 3' },
    `## Recap\n\nWe rowed to ${longWord}.[^1]\n\n## ${longTitle}\n\n${boats}\n\n[^1]: Slowly.`,
  ),
  'issues/11.md': page({ title: 'Unfinished', draft: true }, 'Soon. <Secret>The eel is a duke.</Secret>'),
  'rules/boats.md': page(
    { title: longTitle, author: markup, category: markup, formerly: 'ships' },
    `## Hire\n\n${boats}`,
  ),
  'lore/ferryman.md': page({ title: markup, aliases: [longWord], kind: 'person' }),
  ...Object.fromEntries(sightings),
};
