import type { Words } from '../wording.ts';

// prettier-ignore
export const es: Words = {
  'Calculator: {title}': 'Calculadora: {title}',
  'Reset': 'Restablecer',
};
