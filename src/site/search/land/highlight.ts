import styles from './found.css?inline';

const style = Object.assign(document.createElement('style'), { textContent: styles });

/** Marks an answer, and gives the elements that now have the class `found`. */
export function highlight(answer: Range | Element): HTMLElement[] {
  const marks = answer instanceof Range ? wrap(answer) : [answer as HTMLElement];
  for (const mark of marks) mark.classList.add('found');
  document.head.append(style);
  return marks;
}

export function removeHighlight(): void {
  for (const mark of document.querySelectorAll('.found')) {
    if (mark.matches('mark')) mark.replaceWith(...mark.childNodes);
    else mark.classList.remove('found');
  }
}

/** A sentence may run through links and bold words, so each piece of it gets a mark of its own. */
function wrap({ startContainer, startOffset, endContainer, endOffset }: Range): HTMLElement[] {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  (endContainer as Text).splitText(endOffset);
  const pieces = [(walker.currentNode = (startContainer as Text).splitText(startOffset))];
  if (startContainer !== endContainer)
    while (walker.currentNode !== endContainer) pieces.push(walker.nextNode() as Text);
  return pieces
    .filter(({ data }) => /[^\n]/.test(data))
    .map((piece) => {
      const mark = document.createElement('mark');
      piece.before(mark);
      mark.append(piece);
      return mark;
    });
}
