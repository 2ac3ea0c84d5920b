/** The folder of the package that holds each sample's `content/`, and any `components/`. */
export const samples = { dragonquest: '.', starship: 'src/authoring/samples/starship' };

export type Sample = keyof typeof samples;

export function isSample(name: string): name is Sample {
  return Object.hasOwn(samples, name);
}
