/** @jsxImportSource preact */
import type { JSX } from 'preact';
import * as routes from '../../base/routes.ts';
import { t } from '../../language/browser.ts';
import { sharedUrl, siteUrl } from '../client/root.ts';
import { CopyLink } from '../components/CopyLink.tsx';
import { restoringFragment } from './read-export.ts';
import { nameOf, type Character } from './roster.ts';

/** A link that holds the character as it is now, for a browser that may clear its storage. */
export function RestoreLink({ character }: { character: Character }): JSX.Element {
  const link = siteUrl(routes.character) + restoringFragment(character);
  return (
    <section class="restore no-print">
      <p class="meta">
        {t.parts(
          'This browser may clear what it has saved, as Safari does after a week without a visit. Keep {link} in a note or a bookmark. It holds the figures as they are now, so take it again when they change.',
          {
            link: (
              <a href={sharedUrl(link)}>{t('the link that restores {name}', { name: nameOf(character) })}</a>
            ),
          },
        )}
      </p>
      <div class="actions">
        <CopyLink key={link} link={() => link} />
      </div>
    </section>
  );
}
