import { stemmer } from 'stemmer';
import { grammarFrom } from './word-lists.ts';

const lists = {
  fillers: `a am an and any are as at be been being but by can cant could did didnt do does doesnt dont for from
    had has have he her him his how i if im in into is isnt it its ive me my of on or our she should so
    than that the their them then there these they this those to was we were what when where which who
    whom whose why with would you your`,
  vague: `about actually after again against all allowed also another anyone anything before between come
    during each else ever every exactly explain find get give go going good got happen happened happens
    instead just kind know let like long make many may mean means might more most much must myself need
    no not off one only other out over own per possible put really rule rules same say some someone
    something still take takes tell thing things through too try type under until up use used using
    versus very vs want way while will without work works yourself`,
  irregular: `bear borne, beat beaten, begin began begun, bind bound, bite bitten, bleed bled, blow blew blown,
    break broke broken, bring brought, build built, burn burnt, buy bought, catch caught, child
    children, choose chose chosen, deal dealt, die dies died dying, dig dug, draw drew drawn, drink
    drank drunk, drive drove driven, dwarf dwarves, eat ate eaten, elf elves, fall fell fallen, feed
    fed, fight fought, find found, flee fled, fly flew flown flies, foot feet, forget forgot forgotten,
    freeze froze frozen, give gave given, go goes went gone, grow grew grown, half halves halved, hang
    hung, hear heard, hide hid hidden, hold held, keep kept, knife knives, know knew known, lead led,
    learn learnt, lend lent, life lives, lose lost, make made, man men, meet met, mouse mice, pay paid,
    ride rode ridden, run ran, see saw seen, sell sold, send sent, shoot shot, sink sank sunk, slay slew
    slain, sleep slept, speak spoke spoken, spend spent, staff staves, stand stood, steal stole stolen,
    strike struck, swim swam swum, take took taken, teach taught, thief thieves, throw threw thrown,
    tooth teeth, wake woke woken, wear wore worn, win won, wolf wolves, woman women, write wrote written`,
  synonyms: `able ability, allow permit, angry anger rage, answer reply, ask request, begin start, big large
    size, boat ship vessel, boss chief leader, brave courage, break smash destroy, breathe breath, buy
    purchase, carry haul, chance odds probability, change alter, chase pursue, child kid, choose choice
    pick select, clever smart intelligent, close shut, clothes clothing garment, cold freeze, cost price
    fee charge pay, danger hazard risk, day daily, deep depth, die death dead kill, earn gain, easy
    simple, eat food meal, enemy foe opponent, error mistake, far distance range, fast speed quick,
    fight combat battle, fire flame burn, fix repair mend, flee escape retreat withdraw, foot ft, forest
    woods, friend ally companion, gift present, grab seize, group party team, hard difficult, heal cure
    recover, help aid assist, hide conceal sneak, high height tall, hire employ, hit attack strike, hot
    heat, hour hr, house home dwelling, hungry hunger starve, hurt injure injury wound damage, illegal
    unlawful crime forbidden, inn tavern pub, jail prison, job occupation, journey travel trip, jump
    leap, king monarch ruler, last duration, learn study, lend loan borrow, lie deceive deception, lift
    hoist, lose loss, lower reduce decrease, make create craft, marry marriage wedding, maximum max
    limit, minimum min, money coin cash, month monthly, move movement, notice spot detect, old age,
    penalty punishment, persuade convince persuasion, pound lb lbs, pull drag, push shove, quiet silent
    silence, raise increase improve, recover regain restore recovery, rich wealth, river stream, road
    path trail, rock stone, rumor gossip, scared afraid fear frightened, sea ocean, see sight vision
    visible, sell sale, shop store, shout yell, sick ill disease, sleep asleep nap, small little tiny,
    smell scent odor, speak talk speech, steal theft thief rob, stop end prevent, strong strength, throw
    hurl toss, tired exhaustion fatigue weary, town city, two twice double, wage salary, week weekly,
    weigh weight heavy, wide width, year yearly annual`,
  phrases: `how long duration time day hour minute, how much cost price, how often every once, run away flee
    escape retreat withdraw, get away flee escape retreat withdraw, pass out unconscious faint, get back
    recover regain, give up surrender`,
};

/** British and American spellings become one. */
function american(word: string): string {
  return word
    .replace(/(?<=.{3})our(?=s?$|ed|ing|er|y|able|ite)/, 'or')
    .replace(/(?<=.{3})is(?=e[drs]?$|ing|ation)/, 'iz')
    .replace(/(?<=..f)ence/, 'ense')
    .replace(/(?<=..[bt])re(?=s?$)/, 'er');
}

export const grammar = grammarFrom(lists, (word) => stemmer(american(word)));
