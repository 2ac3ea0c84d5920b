const name = 'questcrier:desk-key';

/** Moves the key from the address bar, where it could be seen or shared, to this origin's storage. */
function takeKey(): string {
  const given = new URLSearchParams(location.search).get('key');
  try {
    if (given) localStorage.setItem(name, given);
    history.replaceState(history.state, '', location.pathname + location.hash);
    return localStorage.getItem(name) ?? '';
  } catch {
    // Without storage it stays in the address, so that a reload works.
    return given ?? '';
  }
}

export const key = takeKey();
