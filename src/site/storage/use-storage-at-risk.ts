import { useEffect, useState } from 'preact/hooks';

/**
 * Once there is something to keep, asks the browser never to clear the site's storage, as Safari otherwise does
 * after seven days without a visit. Gives true for as long as the browser hasn't agreed.
 */
export function useStorageAtRisk(hasData: boolean): boolean {
  const [atRisk, setAtRisk] = useState(false);

  async function ask(): Promise<void> {
    if (await navigator.storage.persisted()) return;
    // Firefox asks the player, who may never answer.
    setAtRisk(true);
    setAtRisk(!(await navigator.storage.persist()));
  }

  // A site served without HTTPS has no `navigator.storage`.
  useEffect(() => void (hasData && ask().catch(() => setAtRisk(true))), [hasData]);
  return hasData && atRisk;
}
