import type { Words } from '../wording.ts';

// prettier-ignore
export const it: Words = {
  'Calculator: {title}': 'Calcolatore: {title}',
  'Reset': 'Azzera',
};
