import { api, json } from '../api.ts';
import { useLoad } from '../controls/use-load.ts';
import { useEvents } from '../events.ts';

/** The names of the campaign's readers, which follow the settings. */
export function useReaders(): string[] {
  const { value = [], reload } = useLoad(() => json(api.names.readers.$get()), []);
  useEvents(
    (event) => event.type === 'changed' && event.files.some((file) => /\.ya?ml$/i.test(file)) && reload(),
  );
  return value;
}
