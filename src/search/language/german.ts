import { stemmer } from '@orama/stemmers/german';
import type { Grammar } from './grammar.ts';
import { grammarFrom, type WordLists } from './word-lists.ts';

const yesOrNo = '^(kann|koe?nnen|darf|due?rfen|muss|ist|sind|gibt|hat)';

const lists: WordLists = {
  fillers: `aber als am an auch auf aus bei beim bin bist da dann darf das dass dein dem den denn der des dich die
    dies diese diesem diesen dieser dieses dir doch du durfen ein eine einem einen einer eines er es euch fur fuer
    hab habe haben hast hat hatte ich ihm ihn ihnen ihr ihre ihrem ihren ihrer im in ins ist kann kannst koennen
    konnen konnte man mein meine meinem meinen meiner meines mich mir mit ob oder sein seine seinem seinen seiner
    sich sie sind so soll sollte um und uns unser unsere vom von wann war waren warum was welche welchem welchen
    welcher welches wem wen wenn wer werde werden weshalb wessen wie wieso wir wird wo wodurch wofur woher wohin
    womit wozu wurde wurden zu zum zur`,
  vague: `alle alles andere bedeutet bekomme bekommen bekommt bis brauche brauchen braucht durch eigentlich etwas
    finde finden funktionieren funktioniert gegen geht genau gibt gilt gut heisst jede jeder jemand
    kriege lange mache machen macht mal mehr moglich muss mussen nach nichts noch nur oft passiert
    pro regel regeln schon sehr tun uber unter viel viele vor wahrend wieder wieviel will wirklich zwischen`,
  negations: 'nicht kein keine keinen ohne',
  irregular: `brechen bricht brach gebrochen, brennen brannte gebrannt, bringen brachte gebracht, essen isst gegessen,
    fallen fiel fielen, finden fand fanden gefunden, fliegen flog geflogen, fliehen floh flohen geflohen,
    geben gab gaben gegeben, gehen ging gingen gegangen, gewinnen gewann gewonnen, helfen hilft half geholfen,
    kommen kam kamen, laufen lief liefen, lesen liest gelesen, nehmen nimmt nahm genommen, reiten ritt geritten,
    schiessen schoss geschossen, schlafen schlief, schlagen schlug, schwimmen schwamm geschwommen,
    sehen sieht sah sahen, sprechen spricht sprach gesprochen, stehlen stiehlt gestohlen,
    sterben stirbt stirbst starb starben gestorben, tragen trug, treffen trifft traf getroffen,
    trinken trank getrunken, verlieren verlor verloren, werfen wirft warf geworfen, ziehen zog gezogen`,
  synonyms: `anfang beginn beginnen, angriff angreifen attacke, angst furcht, bezahlen zahlen kosten preis gebuhr,
    boot schiff, chance wahrscheinlichkeit, dunkel dunkelheit finsternis, entfernung reichweite weit distanz,
    erlauben erlaubt, essen nahrung proviant, fallen sturz sturzen, feind gegner, feuer flamme brennen,
    fliehen flucht ruckzug, fluss bach, gasthaus taverne schenke wirtshaus kneipe, gefahr risiko, gefangnis kerker,
    geld munze, gewicht wiegen schwer, heilen genesen erholen, helfen hilfe, hoch hohe, kalt kalte frost,
    kampf gefecht schlacht, kaufen erwerben, krank krankheit seuche, laden geschaft, meer ozean,
    mude erschopft erschopfung, reise reisen fahrt, reparieren ausbessern, schlafen rast ruhe, schnell tempo
    geschwindigkeit, sehen sicht, springen sprung, stark starke kraft, stehlen dieb diebstahl, sterben tod tot toten,
    strasse weg pfad, tief tiefe, verbergen verstecken schleichen, verletzung wunde schaden verletzen,
    werfen wurf, wald forst`,
  phrases: `wie lange dauer tag stunde minute, wie viel kosten preis, wie teuer kosten preis, wie oft jede einmal`,
  forExample: 'Zum Beispiel|Beispiel',
  forms: {
    time: ['wie lange|wie oft|wann', '(sekunde|runde|minute|stunde|woche)n?|(tag|monat|jahr)(en?)?|bis'],
    price: ['wie teuer|koste[nt]|preis', 'koste[nt]|preis|gebühr|zahl(t|en)|gold|silber|münzen'],
    distance: [
      'wie (weit|hoch|gross|breit|tief|schnell)|reichweite',
      'fuß|schritte?|metern?|meilen?|km|reichweite',
    ],
    amount: [
      'wie (viele?|lange|weit|hoch|gross|schwer|oft|schnell|teuer)|wieviele?|koste[nt]|chance|bonus|abzug',
      '\\d+\\p{L}*|zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|halbe?|doppelt',
    ],
    dice: ['schaden|wue?rfe?l?n?', '\\d*[wd]\\d+'],
    condition: ['wenn|falls|wann', 'wenn|falls|sobald'],
    meaning: [
      '^was (macht|bewirkt|bedeutet)|^wie funktioniert|^(was|wer) ist (eine? )?\\S+$',
      'ist|sind|bedeutet',
    ],
    allowed: [yesOrNo, 'kann|kannst|können|darf|darfst|dürfen|muss|nur'],
    denied: [yesOrNo, 'nicht|kein\\p{L}*|nie|ohne'],
  },
};

/** Without the right keyboard, ä is typed as a or as ae. */
function stem(word: string): string {
  const stemmed = stemmer(word.replace(/(?<=[ao]|(?<![aeq])u)e/g, '').replace(/(?<=.{3})innen$/, 'in'));
  return stemmed.replace(/(?<=.{4})(?:ung|erin)$/, '');
}

const shortestPart = 4;

/** The forms of a verb that its stem misses, and the compounds that a word starts or ends. */
function relatives(word: string, vocabulary: Set<string>): string[] {
  const roots = [word, word.replace(/^ge(?=.{3,}(?:t|en)$)/, '')].map((each) =>
    each.replace(/(?:e?te?n?|en?)$/, ''),
  );
  const verbs = roots.flatMap((root) =>
    root.length < 3 ? [] : ['en', 't', 'et', 'te'].flatMap((ending) => [root + ending, `ge${root}${ending}`]),
  );
  const part = stem(word);
  const holds = (known: string): boolean =>
    known.length >= part.length + shortestPart &&
    known.includes(part) &&
    (known.startsWith(part) || stem(known).endsWith(part));
  const compounds = word.length < shortestPart ? [] : [...vocabulary].filter(holds);
  return [...verbs.filter((verb) => vocabulary.has(verb)), ...compounds];
}

/** A compound's two parts, of which the site has as much as can be. An s or n may join them. */
function split(word: string, isKnown: (word: string) => boolean): string[] {
  let best: string[] = [];
  for (let cut = shortestPart - 1; cut <= word.length - shortestPart; cut++) {
    const start = word.slice(0, cut);
    const first = [start, start.replace(/e?[sn]$/, '')].find((each) => each.length > 2 && isKnown(each));
    const last = isKnown(word.slice(cut)) ? word.slice(cut) : undefined;
    if (first && last) return [first, last];
    if (last && last.length > shortestPart && best.length === 0) best = [last];
  }
  return best;
}

export const grammar: Grammar = { ...grammarFrom(lists, stem), compounds: { relatives, split } };
