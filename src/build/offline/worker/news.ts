import { newsChannel } from '../../../base/offline-messages.ts';
import { root } from './files.ts';

const channel = new BroadcastChannel(newsChannel(root.href));

/** Has every open page of the site ask whether it is still up to date. */
export function tellPages(): void {
  channel.postMessage('news');
}
