import { seeded } from '../support/random.ts';

const common =
  `the of and to a in is that it for was on with as they be at by this have from or one had not but what all were when we
  there can an your which their said if will each about how up out them then she many some so these would other into has more
  her two like him see time could no make than first been its who now people made over did down only way find use may water
  long little very after called just where most know party road river night guild rank roll damage spell chance armour weapon
  gold guard tower wound camp horse ship temple merchant forest mountain village magic sword shield fire stone door`.split(
    /\s+/,
  );

const onsets = 'b br c ch cl d dr f fl g gr h k l m n p pr r s sh sl st t th tr v w'.split(' ');
const vowels = 'a e i o u a e o ai ea ou'.split(' ');
const codas = ',,,n,r,l,s,t,m,nd,st,ck,th'.split(',');
const endings = ',,,,,s,ed,ing,er,ly'.split(',');

/** Made-up prose whose 20,000 words are used as unevenly as a real language's (Zipf's law). */
export function writer(seed: number) {
  const { below, pick } = seeded(seed);
  const stem = (syllables: number) =>
    Array.from({ length: syllables }, (_, n) => pick(onsets) + pick(vowels) + (n ? pick(codas) : '')).join(
      '',
    );
  const vocabulary = [
    ...common,
    ...Array.from({ length: 20_000 }, (_, n) => stem(n < 300 ? 1 : 2) + pick(endings)),
  ];
  const word = () => vocabulary[Math.floor(vocabulary.length ** (below(1e6) / 1e6)) - 1];
  const words = (count: number) => Array.from({ length: count }, word).join(' ');
  const capital = (text: string) => text[0].toUpperCase() + text.slice(1);
  const name = () => `${capital(stem(2))} ${capital(stem(2 + below(2)))}`;
  return { below, pick, words, capital, name };
}
