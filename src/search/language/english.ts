import { stemmer } from 'stemmer';
import type { Grammar } from './grammar.ts';
import { grammarFrom, type WordLists } from './word-lists.ts';

const yesOrNo = '^(can|could|do|does|is|are|am|will|must)';

const lists: WordLists = {
  fillers: `a am an and any are as at be been being but by can could did do does for from had has have he her hes him
    his how i if im in into is it its ive me my of on or our she should so than that thats the their them then there
    theres these they theyre this those to us was we were weve what whats when where wheres which who whom whos whose
    why with would you youre your youve`,
  vague: `about above actually after again against all allowed already also always another anybody anyone anything
    around because before behind below between both come comes coming doing down during each else enough even ever
    every exactly explain find get gets getting give gives giving go goes going good got happen happened happens here
    inside instead just kind know let lets like long make makes making many may mean means might more most much must
    myself need needed needs now off one only onto other out over own per possible put really rule rules same say some
    somebody someone something somewhere still take takes taking tell thing things through today too try trying type
    under until up use used uses using versus very vs want way while will work works yet yourself`,
  negations:
    'not no never without cannot cant couldnt dont doesnt didnt isnt arent wasnt werent wont havent hasnt',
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
    hurl toss, tired exhaustion fatigue weary, town city, wage salary, week weekly,
    weigh weight heavy, wide width, year yearly annual,
    0 zero, 2 two twice double, 3 three triple, 4 four, 5 five, 6 six, 7 seven, 8 eight, 9 nine, 10 ten, 12 twelve,
    20 twenty`,
  phrases: `how long duration time day hour minute, how much cost price, how often every once, run away flee
    escape retreat withdraw, get away flee escape retreat withdraw, pass out unconscious faint, get back
    recover regain, give up surrender`,
  forExample: 'For example|For instance',
  forms: {
    time: ['how long|how often|when', '(second|round|turn|minute|hour|day|week|month|year)s?|until'],
    price: [
      'how much (is|are|for|to)|(cost|price|fee|charge)s?',
      '(cost|price|fee|charge|pay|coin)s?|gold|silver',
    ],
    distance: [
      'how (far|high|big|wide|deep|tall|fast)|range',
      'feet|foot|ft|(yard|mile|meter|metre)s?|km|range',
    ],
    amount: [
      'how (much|many|long|far|fast|high|big|heavy|often|tall|wide|deep|quickly)|cost|price|chance|penalty|bonus|modifier|range',
      '\\d+\\p{L}*|one|two|three|four|five|six|seven|eight|nine|ten|half|twice|equals?',
    ],
    dice: ['damage|roll|heal', '\\d*d\\d+'],
    condition: ['if|when', 'if|when'],
    meaning: [
      '^(what|how) (does|do|is|are) .* (do|mean|work)$|^(what|who) (is|are) (an? )?\\S+( \\S+)?$',
      'is|are|means?',
    ],
    allowed: [yesOrNo, 'can|cannot|may|only|must'],
    denied: [yesOrNo, "not?|never|without|cannot|\\p{L}+n['’]t"],
  },
};

/** British and American spellings become one. */
function american(word: string): string {
  return word
    .replace(/(?<=.{3})our(?=s?$|ed|ing|er|y|able|ite)/, 'or')
    .replace(/(?<=.{3})is(?=e[drs]?$|ing|ation)/, 'iz')
    .replace(/(?<=..f)ence/, 'ense')
    .replace(/(?<=..[bt])re(?=s?$)/, 'er');
}

const grammarOfLists = grammarFrom(lists, (word) => stemmer(american(word)));

export const grammar: Grammar = {
  ...grammarOfLists,
  // "Level 3" is "3rd level".
  stem: (word) => grammarOfLists.stem(word.replace(/(?<=^\d+)(?:st|nd|rd|th)$/, '')),
};
