// In the desk, the page is told which lines the GM is writing, nearest first, and keeps them in view. It never answers.

const letters = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');

addEventListener('message', ({ source, data }: MessageEvent<{ showLines?: string[] } | null>) => {
  if (source !== parent || !data?.showLines) return;
  const blocks = [...document.querySelectorAll('main :is(h2, h3, h4, h5, h6, p, li, tr, figure)')]
    .filter((block) => !block.closest('nav'))
    .map((block) => ({ block, words: letters(block.textContent) }));
  for (const line of data.showLines.map(letters).filter(Boolean)) {
    const found =
      blocks.find(({ words }) => words === line) ??
      (line.length > 10 ? blocks.find(({ words }) => words.includes(line.slice(0, 60))) : undefined);
    if (!found) continue;
    const { top, bottom } = found.block.getBoundingClientRect();
    const isInView = top >= 0 && bottom <= innerHeight * 0.9;
    // `scrollIntoView` would move the desk around the frame too.
    if (!isInView) scrollBy({ top: top - innerHeight / 3, behavior: 'instant' });
    return;
  }
});

export {};
