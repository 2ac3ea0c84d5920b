/** What `saveInHistory` last saved under this key, at the present place in the tab's history. */
export function readFromHistory<T>(key: string): T | undefined {
  return history.state?.entered?.[key];
}

/** Saves what a form holds with this place in the tab's history, so that a reload or Back finds it again. */
export function saveInHistory(key: string, value: unknown, address?: string): void {
  try {
    history.replaceState(
      { ...history.state, entered: { ...history.state?.entered, [key]: value } },
      '',
      address,
    );
  } catch {
    // Safari refuses more than a hundred calls in ten seconds, which a held key can make. A later one catches up.
  }
}
