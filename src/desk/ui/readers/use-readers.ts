import { api, json } from '../api.ts';
import { useLoad } from '../controls/use-load.ts';
import { useEvents } from '../events.ts';
import { isSettingsFile } from '../route.ts';

/** The names of the campaign's readers, which follow the settings. */
export function useReaders(): string[] {
  const { value = [], reload } = useLoad(() => json(api.names.readers.$get()), []);
  useEvents((event) => event.type === 'changed' && event.files.some(isSettingsFile) && reload());
  return value;
}
