import type { Fault } from '../../base/problems.ts';
import { canBeThrown, diceRule, readDiceGroup } from '../../formula/dice-group.ts';
import { diceLimits } from '../../formula/dice-limits.ts';
import { partsOfSum } from '../../formula/dice-notation.ts';

/** Why a handful can't be thrown as it is written, if it can't. */
export function faultInDice(text: string): Fault | undefined {
  const dice = readDiceGroup(text);
  if (!dice) return spellingFault(text);
  if (canBeThrown(dice)) return undefined;
  if (canBeThrown({ ...dice, rules: undefined }))
    return {
      message: `${text} would be thrown for ever.`,
      fix: 'Leave a face that is neither rerolled nor explodes.',
    };
  const fix = `Throw at most ${diceLimits.count} dice, of 1 to ${diceLimits.sides} sides.`;
  return { message: `The odds of ${text} can't be worked out.`, fix };
}

/** The first fault among the handfuls of a sum, such as `2d6r1 + d4x10`. */
export function faultInSum(text: string): Fault | undefined {
  return partsOfSum(text)
    .map((part) =>
      part
        .replace(/^[-+]/, '')
        .trim()
        .replace(/ ?[x×*] ?[\d,]+$/i, ''),
    )
    .filter((part) => /^\d*d[\d%f]/i.test(part))
    .map((part) => {
      const [, dice, sign, face] = /^(.*!)([<>]=?)(\d+)$/.exec(part) ?? [];
      return dice ? comparisonFault(dice, sign!, face!) : faultInDice(part);
    })
    .find(Boolean);
}

function ambiguous(text: string, ...readings: [meaning: string, spelling: string][]): Fault {
  return {
    message: `${text} means different things in different programs.`,
    fix: readings.map(([meaning, spelling]) => `To ${meaning}, write ${spelling}.`).join(' '),
  };
}

/** What other programs make of a test straight after dice, as in `5d10>=8` and `d6!>4`. */
export function comparisonFault(dice: string, sign: string, face: string): Fault | undefined {
  if (/cs/i.test(dice)) return undefined;
  const test = `${sign[0]}=${face}`;
  const faces = `${face} or ${sign[0] === '>' ? 'more' : 'less'}`;
  return ambiguous(
    dice + sign + face,
    dice.endsWith('!')
      ? [`explode on ${faces}`, `${dice}on${test}`]
      : [`count the dice that show ${faces}`, `${dice}cs${test}`],
    ['test the total', `if(${dice} ${sign} ${face}, 1, 0) or chance(${dice} ${sign} ${face})`],
  );
}

function spellingFault(text: string): Fault {
  const [head = ''] = /^\d*d(\d+|%|f)/i.exec(text) ?? [];
  const rules = [...(text.slice(head.length).match(new RegExp(diceRule, 'g')) ?? [])];
  for (const [place, written] of rules.entries()) {
    const rule = written.toLowerCase();
    const instead = (other: string): string => head + rules.with(place, other).join('');
    const after = rules.slice(place + 1).join('');
    const [, name = '', test = ''] = /^([a-z!]+)(.*)$/.exec(rule) ?? [];
    const number = Number(test.replace(/\D/g, '') || 1);
    const closed = test.replace(/^([<>])(?!=)/, '$1=') || '1';
    const strict = `${test[0]}=${number + (test[0] === '<' ? -1 : 1)}`;
    if (name === 'r' && test && closed !== test)
      return ambiguous(
        text,
        [`reroll once and let a ${number} stand, as Foundry does`, instead(`ro${strict}`)],
        [`reroll again and again, a ${number} too, as Roll20 does`, instead(`rr${closed}`)],
      );
    if (name === 'r' || name === 'ri')
      return ambiguous(
        text,
        ['reroll once', instead(`ro${closed}`)],
        ['reroll again and again', instead(`rr${closed}`)],
      );
    if (name === 'ro' && test && closed !== test) {
      return ambiguous(
        text,
        [`reroll a ${number} too`, instead(`ro${closed}`)],
        [`let a ${number} stand`, instead(`ro${strict}`)],
      );
    }
    if (/^!+$/.test(name) && test) {
      return ambiguous(
        text,
        [`explode on a ${number}`, instead(`${name}on${number}`)],
        [`explode at most ${number} times`, 'out that many throws, as in first + if(first = 6, d6, 0)'],
      );
    }
    if (/^(!+i|xo?)$/.test(name)) {
      return ambiguous(
        text,
        [
          'explode',
          instead(name[0] === 'x' && test ? `!on${test}` : name.replace(/^x.*/, '!').replace('i', '')),
        ],
        name[0] === 'x'
          ? [
              'multiply',
              `${head}${rules.slice(0, place).join('')} * ${/^d\d/i.test(after) ? after : 'and the number'}`,
            ]
          : ['explode only once', 'first + if(first = 6, d6, 0)'],
      );
    }
    if (name === 'd')
      return ambiguous(
        text,
        [`drop the lowest ${number}`, instead(`dl${number}`)],
        ['let dice say how many to throw', `(${instead('')})${rule}`],
      );
    if (/^(ro|rr|cs)$/.test(name) && !test) {
      const fix = `Write a number with no spaces, as in ${instead(name + (name === 'cs' ? '>=5' : '<=2'))}.`;
      const varying = name === 'cs' ? ' For a target that varies, write showing(pool, target, 10).' : '';
      return { message: `${text} doesn't say which faces "${written}" is for.`, fix: fix + varying };
    }
  }
  const isSelection = (rule: string): boolean => /^[kd]/i.test(rule);
  const sorted = head + rules.toSorted((a, b) => Number(isSelection(a)) - Number(isSelection(b))).join('');
  if (readDiceGroup(sorted))
    return ambiguous(
      text,
      ['reroll and explode before any dice are dropped', sorted],
      ['drop dice first', 'a roll that keeps them, and test it with if()'],
    );
  return {
    message: `${text} can't be read as dice.`,
    fix: 'After the sides may come one reroll (ro<=2, rr1), one explosion (!), kh, kl, dh or dl, and one cs>=8.',
  };
}
