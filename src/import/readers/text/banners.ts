import { endsSentence, isCapitals, isTitleLike, isWords, weights } from '../../patterns.ts';
import { boxGap, isRuler, type Line } from './lines.ts';

/** A heading set off by rulers, with any further lines that the rulers enclose. */
interface Banner {
  title: string;
  weight: number;
  rest: Line[];
  /** How many lines it takes up, rulers included. */
  length: number;
}

const inRuler = /^(?!%%[^%])([-=*#~_+<>%]{2,})\s*([\p{L}\p{N}_[(].{0,70}?)\s*([-=*#~+<>%]{2,}|_{2,})$/u;

export function bannerAt(lines: Line[], at: number): Banner | undefined {
  return setInRuler(lines, at) ?? betweenRulers(lines, at) ?? underlined(lines, at);
}

function setInRuler(lines: Line[], at: number): Banner | undefined {
  const text = lines[at]?.text ?? '';
  const hashed = /^(#{1,6}) +(\p{L}[^#]{0,80})$/u.exec(text);
  if (hashed) return banner(hashed[2], weights.levels[(hashed[1]?.length ?? 1) - 1], 1);
  const [, start = '', title] = (text.length < 200 && inRuler.exec(text)) || [];
  if (!title || endsSentence(title)) return undefined;
  const under = lines[at + 1]?.text ?? '';
  // A wiki's === heading ranks below its == heading.
  if (/^={2,4}$/.test(start) && !isRuler(under))
    return banner(title, weights.underlined + 5 - start.length, 1);
  if (isRuler(under)) return banner(title, weightOf(under, ''), 2);
  return banner(title, (text.length > 50 ? weights.banner : weights.underlined) + boldness(start), 1);
}

function betweenRulers(lines: Line[], at: number): Banner | undefined {
  if (!isRuler(lines[at]?.text ?? '')) return undefined;
  const below = lines.slice(at + 1, at + 12);
  const end = below.findIndex(({ text }) => isRuler(text));
  const enclosed = below.slice(0, Math.max(end, 0));
  const [first, ...rest] = enclosed.filter(({ text }) => text && text !== boxGap);
  if (!first || rest.length > 3 || !couldBeTitle(first.text)) return undefined;
  // With a blank line on one side alone, the rulers belong to two different things.
  if (!enclosed[0]?.text !== !enclosed.at(-1)?.text) return undefined;
  const isBlankInside = enclosed.slice(1, -1).some(({ text }) => !text);
  if (rest.length > 0 && (isBlankInside || !isTitleLike(first.text)) && at > 2) return undefined;
  if (rest.length > 1 && rest.some(({ text }) => endsSentence(text))) return undefined;
  const under = below[end]?.text ?? '';
  return { title: first.text, weight: weightOf(under, first.text), rest, length: end + 2 };
}

function underlined(lines: Line[], at: number): Banner | undefined {
  const [before = '', title = '', under = ''] = [-1, 0, 1].map((step) => lines[at + step]?.text);
  if (!isRuler(under) || !couldBeTitle(title)) return undefined;
  const standsOut = isTitleLike(title) || isCapitals(title);
  const fits = Math.abs(under.length - title.length) <= 3;
  const startsSection = !before || isRuler(before);
  if (fits ? !standsOut && !startsSection : !standsOut || !startsSection) return undefined;
  return banner(title, weightOf(under, title) - (fits ? 0 : 2), 2);
}

function couldBeTitle(text: string): boolean {
  return text.length <= 80 && isWords(text) && !/[.,;]$|^\p{Ll}|@/u.test(text.replace(/\.{2,}$/, ''));
}

function weightOf(ruler: string, title: string): number {
  const isFullWidth = ruler.length > 45 && ruler.length > title.length + 3;
  return (isFullWidth ? weights.banner : weights.underlined) + boldness(ruler);
}

function boldness(ruler: string): number {
  return /[=#*═]/.test(ruler) ? 3 : 0;
}

function banner(title: string | undefined, weight: number | undefined, length: number): Banner {
  return { title: title ?? '', weight: weight ?? weights.plain, rest: [], length };
}
