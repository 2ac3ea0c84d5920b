/** The steps of sending in order, each with its name for the GM. */
export const stepTitles = {
  publish: 'Publish the issue',
  build: 'Make the site',
  deploy: 'Put it online',
  mail: 'Mail the players',
  announce: 'Post on Discord',
};

export type StepName = keyof typeof stepTitles;

/** The steps that reach players, any of which may be left out. */
export const channels = ['deploy', 'mail', 'announce'] as const;
export type Channel = (typeof channels)[number];
