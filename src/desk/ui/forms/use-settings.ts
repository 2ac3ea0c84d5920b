import { useRef } from 'preact/hooks';
import type { Shape } from '../../../authoring/forms/shape.ts';
import { api, json } from '../api.ts';
import { useLoad } from '../controls/use-load.ts';
import { useTypedOver } from '../controls/use-typed-over.ts';
import { openDocument, type PageDocument } from '../saving/document.ts';

export interface OpenSettings {
  document: PageDocument;
  shape: Shape;
}

export function useSettings(): { value?: OpenSettings; error?: Error } {
  return useLoad(async () => {
    const { settings, settingsFile } = await json(api.forms.$get());
    return { shape: settings as Shape, document: await openDocument(settingsFile) };
  }, []);
}

/** Makes lore pages follow a kind that is renamed. If the settings have a slip then, they follow once it is put right. */
export function useKindRenaming(document: PageDocument): void {
  const unfollowed = useRef<string>();
  const queue = useRef(Promise.resolve());
  async function follow(old: string): Promise<void> {
    const oldSettings = (unfollowed.current ??= old);
    await document.flush();
    await api.actions['settings-typed'].$post({ json: { oldSettings } });
    unfollowed.current = undefined;
  }
  useTypedOver(
    () => document.text,
    // The form shows the slip itself.
    (old) => void (queue.current = queue.current.then(() => follow(old)).catch(() => {})),
    (box) => unfollowed.current !== undefined || !!box.closest('[data-field="kinds"], .as-text'),
  );
}
