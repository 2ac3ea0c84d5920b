import type { Remedy } from '../publishing/remedy.ts';

/** How each remedy is taken in a terminal. */
export const remedyHints: Record<Remedy, string> = {
  github: 'To set up GitHub, run "npx questcrier connect github NAME".',
  mail: 'To change the server or the players, run "npx questcrier connect mail".',
  discord: 'To set up Discord, run "npx questcrier connect discord".',
  replace: 'To replace it with this one, add --replace.',
  resend: 'To send it again, add --resend.',
};
