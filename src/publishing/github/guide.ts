/** GitHub's form for a classic token. It doesn't always fill itself in from the link, so give the steps too. */
export const tokenPage = 'https://github.com/settings/tokens/new?scopes=repo&description=Questcrier';

/** A repository's name for a campaign of this title. */
export function suggestedName(title: string): string {
  const words = title
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .match(/[a-z\d]+/g);
  return words?.join('-').slice(0, 60) ?? 'newsletter';
}
