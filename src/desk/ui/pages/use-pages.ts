import type { ListedPage } from '../../../authoring/list-pages.ts';
import { api, json } from '../api.ts';
import { useFollowing } from '../controls/use-following.ts';

let last: ListedPage[] | undefined;

/** Every page. The last list is given at once, so that a screen needn't wait for the `isFresh` one. */
export function usePages(): { pages?: ListedPage[]; isFresh: boolean; error?: Error } {
  const { value, error } = useFollowing(() => json(api.pages.$get()));
  last = value?.pages ?? last;
  return { pages: last, isFresh: !!value, error };
}
