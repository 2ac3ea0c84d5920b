/**
 * Gives a function to await before each piece of work. The pieces then run in order after the next paint, each as a
 * task of its own, so that the browser can do other things between them. None runs once it is no longer `isWanted`.
 */
export function taskQueue(isWanted: () => boolean): () => Promise<unknown> {
  let last: Promise<unknown> = new Promise(requestAnimationFrame);
  return () =>
    (last = last.then(() => new Promise<void>((resolve) => setTimeout(() => isWanted() && resolve()))));
}
