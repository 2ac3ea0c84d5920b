import './follow-cursor.ts';
import { offerViews } from './switch-view.ts';

// The server reloads this page if the campaign has changed since the browser asked for it.
import.meta.hot?.send('questcrier:asked-at', performance.timeOrigin);

void offerViews();

// Warnings are fetched once the page is showing, so that looking for them never delays a save.
if (document.querySelector('.masthead') && !new URLSearchParams(location.search).has('theme')) {
  const answer = await fetch('/_warnings/').catch(() => undefined);
  if (answer?.ok) document.body.insertAdjacentHTML('beforeend', await answer.text());
}
