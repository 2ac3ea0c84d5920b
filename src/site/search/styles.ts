import { make } from '../client/dom.ts';
import listStyles from '../styles/lists.css?inline';
import resultStyles from './results.css?inline';

/**
 * Adds the styles of the results. Chromium lays the whole page out again when it meets a new sheet with a layer, unless
 * all that is new comes last. So that sheet goes last, and is taken up before the other is added.
 */
export function addStyles(): void {
  document.body.append(make('style', {}, listStyles));
  document.body.getBoundingClientRect();
  // In the head, so that a GM's stylesheet follows it.
  document.head.append(make('style', {}, resultStyles));
}
