import type { Quote } from '../../src/search/query/answer/quote.ts';

/** Runs in a page, and gives the words of `<main>` that can be read without scrolling and that nothing covers. */
export function wordsOnScreen(): string {
  const walker = document.createTreeWalker(document.querySelector('main')!, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  const words: string[] = [];
  while (walker.nextNode()) {
    const node = walker.currentNode;
    range.selectNode(node);
    const whole = range.getBoundingClientRect();
    if (whole.bottom <= 0 || whole.top >= innerHeight) continue;
    for (const { 0: word, index } of node.textContent!.matchAll(/\S+/g)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const boxes = [...range.getClientRects()];
      const isSeen = boxes.every(({ x, y, width, height }) =>
        [0.2, 0.8].every((part) => {
          // A roll's tap area reaches over the words around it, but is invisible.
          const found = document
            .elementsFromPoint(x + part * width, y + part * height)
            .find((element) => !element.matches('.dice') || element.contains(node));
          return found && (found.contains(node) || node.parentElement!.contains(found));
        }),
      );
      if (boxes.length && isSeen) words.push(word);
    }
  }
  return words.join(' ');
}

export function quotedIn({ prose, row }: Quote) {
  return [prose, row?.cells, row?.columns].flat(3).join('');
}

/** Whether one of the answers is in the text, whatever its spacing and punctuation. */
export function holdsAnswer(text: string, answers: string[]) {
  const letters = (words: string) => words.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  return answers.some((answer) => letters(text).includes(letters(answer)));
}
