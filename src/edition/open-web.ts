import type { Config } from '../campaign/config.ts';

/** Whether feed readers, search engines and chat programs can find the site and read it. */
export function isOnOpenWeb({ url, private: isPrivate }: Pick<Config, 'url' | 'private'>): boolean {
  return url !== undefined && !isPrivate;
}
