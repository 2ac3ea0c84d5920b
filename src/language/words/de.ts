import type { Words } from '../wording.ts';

// prettier-ignore
export const de: Words = {
  'Calculator: {title}': 'Rechner: {title}',
  'Reset': 'Zurücksetzen',
};
