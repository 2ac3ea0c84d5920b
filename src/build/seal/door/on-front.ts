import { looksLikeKey, pageInFragment } from '../../../base/door.ts';
import * as routes from '../../../base/routes.ts';

// The first thing that the front page of a site with readers runs.

const root = new URL('.', location.href).href;

function follow(): void {
  const { hash } = location;
  const next = looksLikeKey(hash) ? root + routes.door.slice(1) + hash : pageInFragment(root, hash);
  if (next) location.replace(next);
}

follow();
addEventListener('hashchange', follow);
if (matchMedia('(display-mode: standalone)').matches)
  addEventListener('DOMContentLoaded', () => (document.getElementById('_door')!.hidden = false));
