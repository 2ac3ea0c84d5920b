import { sides, type Fight, type Withdrawal } from './fight.ts';
import { bonusesOf, readRoll } from './initiative.ts';
import { actingNow, type Place } from './order.ts';
import { next, nextTurn, rollLeaders, type Step } from './steps.ts';

export const freeAttacks: Record<Withdrawal, string> = {
  facing: 'free attack at −20%',
  fleeing: 'free attack, no penalty',
};

/** Where the fight stands, and what the one big button does about it. */
interface Prompt {
  words: string;
  button: string;
  step?(): Step;
}

export function promptOf(fight: Fight): Prompt {
  const roll = 'Roll initiative';
  if (fight.figures.length === 0) return { words: 'Add the figures of both sides.', button: roll };
  if (sides.some((side) => readRoll(fight.leaders[side]).problem)) {
    return { words: 'Check the leaders’ rolls.', button: roll };
  }
  if (!bonusesOf(fight)) {
    return {
      words: `Turn ${fight.turn}: roll, or type the leaders’ dice.`,
      button: roll,
      step: () => rollLeaders({ ours: Math.random(), theirs: Math.random() }),
    };
  }
  const now = actingNow(fight);
  if (now.length === 0)
    return { words: `Turn ${fight.turn} is over.`, button: 'Next turn', step: () => nextTurn };
  const together = now.length > 1 ? ', simultaneously' : '';
  return { words: `Now: ${now.map(describe).join(' and ')}${together}`, button: 'Next', step: () => next };
}

function describe({ figure: { name, withdrawing }, phase }: Place): string {
  return withdrawing && phase === 'others' ? `${name} (open to a ${freeAttacks[withdrawing]})` : name;
}
