import { escape } from 'html-escaper';
import { fileNameOf } from '../../../base/address.ts';
import * as routes from '../../../base/routes.ts';
import type { Edition } from '../../../edition/index.ts';
import { browserCode } from '../../browser-code.ts';
import { stampPage } from '../../offline/stamp.ts';
import { otherNotFound } from '../../public.ts';
import { inMemory, textOf, type Contents } from '../contents.ts';

const [front, notFound] = [routes.front, routes.notFound].map(fileNameOf) as [string, string];

/**
 * Gives a way to add what a site with readers needs beyond an ordinary one: a front page that follows a link's
 * fragment, and on a public site a 404 page that gives way to a reader's own page.
 */
export async function waysToTheDoor({ config, t }: Edition): Promise<(contents: Contents) => void> {
  const [onFront, onNotFound] = await Promise.all([
    browserCode('seal/door/on-front.ts'),
    config.private ? undefined : browserCode('seal/door/on-not-found.ts'),
  ]);
  // An app on a home screen has no address bar, and may not share the browser's storage.
  const link = `<p id="_door" hidden><a href=".${routes.door}">${escape(t('Paste your link'))}</a></p>`;

  function change(contents: Contents, path: string, edit: (html: string) => string | Buffer): void {
    const file = contents.get(path);
    if (file) contents.set(path, { ...inMemory(path, edit(textOf(file))), isOptional: file.isOptional });
  }

  return (contents) => {
    change(contents, front, (stamped) => {
      const html = withScript(stamped.slice(0, stamped.lastIndexOf('<!--')), onFront);
      const foot = html.lastIndexOf('</footer>');
      return stampPage(routes.front, Buffer.from(html.slice(0, foot) + link + html.slice(foot))).bytes;
    });
    if (onNotFound)
      for (const path of [notFound, otherNotFound])
        change(contents, path, (html) => withScript(html, onNotFound));
  };
}

function withScript(html: string, code: string): string {
  return html.replace('<title>', () => `<script>${code.trim()}</script><title>`);
}
