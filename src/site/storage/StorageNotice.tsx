/** @jsxImportSource preact */
import type { JSX } from 'preact';
import { t } from '../../language/browser.ts';
import { download } from './download.ts';
import type { StorageProblem } from './load.ts';
import type { StoreState } from './use-store.ts';

const causes = (): Record<StorageProblem, string> => ({
  blocked: t('This browser doesn’t let the site save anything.'),
  full: t('This browser’s storage is full, so your latest changes are not saved.'),
  unreadable: t('What this browser has saved here can’t be read, and has been left as it is.'),
  newer: t(
    'What this browser has saved here comes from a newer version of the site, and has been left as it is. Reload while online to open it.',
  ),
});

interface Props<T> {
  storage: StoreState<T>;
  fileName: string;
}

export function StorageNotice<T>({
  storage: { problem, unreadable, replace },
  fileName,
}: Props<T>): JSX.Element | null {
  if (!problem) return null;
  return (
    <div class="notice" role="alert">
      {causes()[problem]} {t('What you enter now lasts only while this page is open.')}
      {unreadable && (
        <div class="actions">
          <button type="button" onClick={() => download(fileName, unreadable)}>
            {t('Download what is there')}
          </button>
          <button
            type="button"
            onClick={() =>
              confirm(t('Erase what is saved, and save what this page shows instead?')) && replace()
            }
          >
            {t('Replace it')}
          </button>
        </div>
      )}
    </div>
  );
}
