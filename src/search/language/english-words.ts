function groups(list: string): string[][] {
  return list.split(',').map((group) => group.trim().split(/\s+/));
}

/** A word, then the forms of it that no stemmer finds. */
export const irregularForms = groups(`
  bear borne, beat beaten, begin began begun, bind bound, bite bitten, bleed bled, blow blew blown,
  break broke broken, bring brought, build built, burn burnt, buy bought, catch caught, child children,
  choose chose chosen, deal dealt, die dies died dying, dig dug, draw drew drawn, drink drank drunk,
  drive drove driven, dwarf dwarves, eat ate eaten, elf elves, fall fell fallen, feed fed, fight fought,
  find found, flee fled, fly flew flown flies, foot feet, forget forgot forgotten, freeze froze frozen,
  give gave given, go goes went gone, grow grew grown, half halves halved, hang hung, hear heard, hide hid hidden,
  hold held, keep kept, knife knives, know knew known, lead led, learn learnt, lend lent, life lives, lose lost,
  make made, man men, meet met, mouse mice, pay paid, ride rode ridden, run ran, see saw seen, sell sold,
  send sent, shoot shot, sink sank sunk, slay slew slain, sleep slept, speak spoke spoken, spend spent,
  staff staves, stand stood, steal stole stolen, strike struck, swim swam swum, take took taken, teach taught,
  thief thieves, throw threw thrown, tooth teeth, wake woke woken, wear wore worn, win won, wolf wolves,
  woman women, write wrote written`);

/** Everyday English only. A game's own words belong in its campaign's glossary and aliases. */
export const synonymGroups = groups(`
  cost price fee charge pay, buy purchase cost, sell sale, borrow loan lend, money coin cash, earn gain award,
  weigh weight heavy, high height tall, deep depth, wide width, far distance range, fast speed quick,
  strong strength, big large size, hot heat, cold freeze, dark darkness, old age, last duration,
  die death dead kill, hurt injure injury wound damage, heal cure recover, recover regain restore recovery,
  sick ill disease sickness, eat food meal, hungry hunger starve food, thirst thirsty drink water,
  tired exhaustion fatigue weary, sleep asleep rest nap, fight combat battle, hit attack strike,
  enemy foe opponent, friend ally, flee escape retreat withdraw, see sight vision visible,
  notice spot detect, hide sneak conceal stealth, jump leap, grab seize hold, carry load, ride mount,
  move movement, breathe breath air, lose loss, choose choice pick, stop end prevent, begin start,
  raise increase improve, lower reduce decrease, chance odds probability, penalty punishment,
  illegal crime law forbidden, store storage keep, speak talk language, fix repair mend, make create craft,
  help aid assist, scared afraid fear frightened, two twice double, maximum max limit, minimum min,
  foot ft, pound lb lbs, hour hr, day daily, week weekly, month monthly, year yearly annual`);

/** Pairs of words that mean more than their parts, with the words that an answer would use. */
export const phrases = new Map([
  ['how long', ['duration', 'time', 'day', 'hour', 'minute']],
  ['how much', ['cost', 'price']],
  ['how often', ['every', 'once']],
  ['run away', ['flee', 'escape', 'retreat', 'withdraw']],
  ['get away', ['flee', 'escape', 'retreat', 'withdraw']],
  ['pass out', ['unconscious', 'faint']],
  ['get back', ['recover', 'regain']],
  ['give up', ['surrender']],
]);
