/** Adds a list of the preview's views. Each has a port of its own, so switching keeps the page. */
export async function offerViews(): Promise<void> {
  const answer = await fetch('/_views.json').catch(() => undefined);
  const views = answer?.ok ? ((await answer.json()) as { name: string; port: number }[]) : [];

  if (views.length === 0) return;
  const select = document.createElement('select');
  const known = views.some(({ port }) => String(port) === location.port);
  if (!known) select.add(new Option('Choose…', location.port));
  for (const { name, port } of views) {
    const isShown = String(port) === location.port;
    select.add(new Option(name, String(port), isShown, isShown));
  }
  select.addEventListener('change', () => {
    const port = select.value;
    // The back button may bring this page back as it was left.
    select.value = location.port;
    location.port = port;
  });
  const label = Object.assign(document.createElement('label'), { lang: 'en' });
  label.append('View as ', select);
  const box = Object.assign(document.createElement('aside'), {
    className: 'view-as no-print',
    ariaLabel: 'Preview',
  });
  box.append(label);
  document.body.append(box);
}
