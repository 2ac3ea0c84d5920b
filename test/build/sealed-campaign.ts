import { makeCampaign, page, writeFiles } from '../support/campaign.ts';

/** Five minutes of a rising and falling note, which is several sealed pieces long. */
export function recording() {
  const samples = Buffer.from(Array.from({ length: 2_400_000 }, (_, index) => (index + (index >> 12)) % 251));
  const header = Buffer.alloc(44);
  header.write('RIFF....WAVEfmt ');
  header.write('data', 36);
  const fields = {
    4: 36 + samples.length,
    16: 16,
    20: 0x10001,
    24: 8000,
    28: 8000,
    32: 0x80001,
    40: samples.length,
  };
  for (const [at, value] of Object.entries(fields)) header.writeUInt32LE(value, Number(at));
  return Buffer.concat([header, samples]);
}

export function settings(more: string) {
  return { 'content/campaign.yaml': `title: The Saltmarsh Crier\nurl: https://example.org/\n${more}\n` };
}

/** A small campaign with something for everyone, for Anna and for Bo. */
export function sealedCampaign(more = 'readers: [Anna, Bo]\nprivate: yes') {
  const root = makeCampaign({
    'issues/1.mdx': page(
      { title: 'The Lighthouse' },
      'The lamp is out. Ask [[Odo]], or read [the ledger](ledger.txt).\n\n<Secret for="Anna">Your brother is the wrecker.</Secret>\n\n<Secret for="Bo">The cellar floods.</Secret>',
    ),
    'issues/ledger.txt': 'Twelve barrels of oil',
    'lore/odo.mdx': page({ title: 'Odo' }, 'He keeps the lamp.'),
    'lore/cove.mdx': page({ title: 'Smugglers Cove', for: 'Anna' }, 'A narwhal guards it.'),
    'rules/fording.mdx': page(
      { title: 'Fording' },
      '```calculator\ninputs:\n  strength: { min: 1, max: 30, default: 15 }\nvalues:\n  target: strength * 5\n```',
    ),
  });
  writeFiles(root, {
    ...settings(more),
    'public/shanty.wav': recording(),
    'public/charts.bin': 'Soundings',
    'public/CNAME': 'example.org',
  });
  return root;
}
