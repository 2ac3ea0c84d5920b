import { api, json } from './api.ts';
import { useLoad } from './controls/use-load.ts';
import { useEvents } from './events.ts';

/** `gm`, `players`, or a reader's name after an @. */
export type View = string;

async function originOf(view: View): Promise<string> {
  if (view === 'gm' || view === 'players') return (await json(api.campaign.preview.$get()))[view];
  return (await json(api.campaign.preview.reader.$get({ query: { name: view.slice(1) } }))).origin;
}

/** Where a view of the preview is served, once it is. It has this tab's host name, so that it gets the desk's cookie. */
export function usePreview(view: View): { origin?: string; error?: Error } {
  const { value, error, reload } = useLoad(async () => ({ view, origin: await originOf(view) }), [view]);
  useEvents(({ type }) => type === 'connected' && reload());
  return {
    origin: value?.view === view ? value.origin.replace('127.0.0.1', location.hostname) : undefined,
    error,
  };
}
