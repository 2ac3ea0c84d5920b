import type { Words } from '../wording.ts';

// prettier-ignore
export const fr: Words = {
  'Calculator: {title}': 'Calculateur : {title}',
  'Reset': 'Réinitialiser',
};
