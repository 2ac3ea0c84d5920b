/**
 * The theme switch. It runs in the head, before anything is painted, so it is not bundled and spells out
 * `storageKey` for itself. Choosing the system's own theme goes back to following the system.
 */
export const themeScript = `{
  const page = document.documentElement.dataset;
  const key = 'questcrier:' + new URL(document.querySelector('[rel=home]').href).pathname + ':theme';
  page.theme = '';
  try { page.theme = localStorage[key] || ''; } catch {}
  addEventListener('click', ({ target }) => {
    if (!target.closest('.theme-switch')) return;
    const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'night' : 'day';
    const chosen = (page.theme || system) === 'night' ? 'day' : 'night';
    page.theme = chosen === system ? '' : chosen;
    try { localStorage[key] = page.theme; } catch {}
  });
}`.replace(/\n\s*/g, '');
