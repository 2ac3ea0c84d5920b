import { useLayoutEffect, useState } from 'preact/hooks';

/** The link to a screen of `main.tsx`, as in `linkTo('write', 'content/lore/odo.md')`. */
export function linkTo(screen: string, subject = ''): string {
  return `#/${screen}${subject && `/${subject.split('/').map(encodeURIComponent).join('/')}`}`;
}

export function isSettingsFile(file: string): boolean {
  return /^content\/campaign\./i.test(file);
}

export function goTo(screen: string, subject = ''): void {
  location.hash = linkTo(screen, subject);
}

function read(): { screen: string; subject: string } {
  const [, screen = '', ...rest] = location.hash.split('/');
  try {
    return { screen, subject: decodeURIComponent(rest.join('/')) };
  } catch {
    return { screen, subject: '' };
  }
}

export function useRoute(): ReturnType<typeof read> {
  const [route, setRoute] = useState(read);
  useLayoutEffect(() => {
    const follow = (): void => setRoute(read());
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return route;
}
