import { list, type Declaration, type Node, type Root } from 'postcss';
import type { Palette } from '../../base/palette.ts';
import type { Report } from '../entry.ts';
import { readAccent, readColour, type OwnColours } from './colours.ts';
import { keepOnly, placeOf } from './parse-stylesheet.ts';

const token = /^--(paper|text|muted|structure|touch)$/;
const keyword = /^(?:transparent|currentcolor|inherit|initial|unset|revert|canvas|\w+text)$/i;
const wholePage = /^(?=.)(?::root|html|body)?(\[data-theme=["']?(?:night|dark)["']?\])?$/i;

/**
 * Takes the five colours out of a stylesheet's `:root`, to be made into palettes. Left there, one colour would hold by
 * day, by night and in print alike, and would reach nothing but the pages.
 */
export function takeOwnColours(root: Root, file: string, report: Report): OwnColours | undefined {
  const own: OwnColours = { day: {}, night: {} };
  const taken = new Set<Node>();
  root.walkDecls(token, (declaration) => {
    const time = timeOf(declaration);
    const pair = /^light-dark\((.*)\)$/is.exec(declaration.value.trim())?.[1];
    const typed = pair ? list.comma(pair) : [declaration.value];
    const colours = typed.map(readColour);
    const slip = typed.find(
      (each, index) => !colours[index] && /^#|^[\p{L}\d ,]+$/u.test(each) && !keyword.test(each),
    );
    if (slip) {
      const fix = `Give a name such as teal, or a code such as ${readAccent(slip) ?? '#7a1f1f'}.`;
      report(placeOf(declaration, file), `"${slip}" is not a colour that browsers know.`, fix);
    }
    if (!time || colours.includes(undefined)) return;
    const name = declaration.prop.slice(2) as keyof Palette;
    if (time === 'day') own.day[name] = colours[0];
    if (time === 'night' || pair) own.night[name] = colours.at(-1);
    taken.add(declaration);
  });
  keepOnly(root, (node) => !taken.has(node));
  return taken.size > 0 ? own : undefined;
}

/** A rule for the system's dark mode or for the reader's switch is taken as the night's, so that it follows both. */
function timeOf({ parent: rule }: Declaration): keyof OwnColours | undefined {
  const root = rule?.type === 'rule' && wholePage.exec(rule.selector.trim());
  if (!root) return undefined;
  const outer = rule.parent;
  if (outer?.type === 'root') return root[1] ? 'night' : 'day';
  const isDarkMode =
    outer?.type === 'atrule' && /^\(\s*prefers-color-scheme\s*:\s*dark\s*\)$/i.test(outer.params);
  return isDarkMode && outer.parent?.type === 'root' ? 'night' : undefined;
}
