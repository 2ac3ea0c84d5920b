import { stemmer } from '@orama/stemmers/italian';
import type { Grammar } from './grammar.ts';
import { grammarFrom, type WordLists } from './word-lists.ts';
import { plain } from './words.ts';

const yesOrNo = '^(posso|(si )?puo|possono|devo|bisogna)';

const lists: WordLists = {
  fillers: `a abbiamo ad agli ai al all alla alle allo c che chi ci col come con cos cosa cui d da dagli dai dal dall
    dalla dalle dallo degli dei del dell della delle dello deve devo di dove e ed era erano essere gli ha hai hanno
    ho i il in io l la le lei lo loro lui ma mi mia mie miei mio ne negli nei nel nell nella nelle nello noi o per
    perche possiamo posso possono puo puoi qual quale quali quando quel quella quello questa questo se sei si sia
    sono su sua sue sugli sui sul sull sulla sulle sullo suo suoi ti tu tua tuo un una uno vi voi`,
  vague: `accade altra altro anche bene bisogna bisogno contro dire dopo durante fa faccio fare fra funziona funzionano
    molto niente ogni ottenere piu possibile prima qualcosa qualcuno quanta quante quanti quanto regola regole
    serve servono significa solo stesso succede tempo tra trova trovare trovo tutte tutti tutto usare voglio
    vuol vuole`,
  negations: 'non senza',
  irregular: `andare va vado vanno, bere beve bevo bevuto, cadere cadde, correre corso corse, morire muore muoio muoiono
    mori morto morta, muovere mosso mosse, nascondere nascosto nascosta nascose, perdere perso perse, prendere preso
    prese, rompere rotto ruppe, uccidere ucciso uccisa uccise, uomo uomini, vedere visto vide, venire viene vengo
    vengono venne, vincere vinto vinse`,
  synonyms: `aiutare soccorrere, alto altezza, attaccare colpire, barca nave, bosco foresta, buio oscurita tenebre,
    cadere caduta, combattimento battaglia scontro lotta, comprare acquistare, costare prezzo pagare,
    curare guarire guarigione recuperare, denaro soldi moneta, distanza gittata portata lontano, dormire sonno riposo,
    ferita ferire danno, forte forza, freddo gelo, fuggire fuga scappare ritirata, fuoco fiamma bruciare,
    iniziare cominciare, lanciare tirare scagliare, locanda taverna osteria, malato malattia, mangiare cibo pasto,
    mare oceano, morire morte uccidere, nascondere celare furtivita, nemico avversario, paura timore terrore,
    pericolo rischio, pesare pesante, prigione carcere, probabilita possibilita, profondo profondita,
    rubare ladro furto, saltare balzo, stanchezza fatica affaticamento, strada sentiero cammino,
    vedere vista visione, veloce velocita rapido, viaggio tragitto`,
  phrases: `quanto tempo durata giorno ora minuto, quanto vale prezzo costo`,
  forExample: 'Esempio|Per esempio|Ad esempio',
  forms: {
    time: [
      'quanto (tempo|dura)|ogni quanto|quando',
      '(second|turn|minut|giorn|ann)[oi]|or[ae]|settiman[ae]|mes[ei]|finché',
    ],
    price: ['costa(no)?|vale|prezzo', 'costa(no)?|costo|prezzo|paga|monet[ae]|oro|argento'],
    distance: ['distanza|gittata|altezza|velocita', 'piedi|metr[oi]|migli[oa]|km|gittata'],
    amount: [
      'quant[oaie]|prezzo|probabilita|bonus|gittata',
      '\\d+\\p{L}*|due|tre|quattro|cinque|sette|otto|nove|dieci|metà|doppio',
    ],
    dice: ['dann[oi]|tir(o|are)', '\\d*d\\d+'],
    condition: ['se|quando', 'se|quando'],
    meaning: ['^(che )?cosa (fa|significa)|^come funziona|^chi e', 'è|sono|significa'],
    allowed: [yesOrNo, 'può|puoi|possono|deve|solo'],
    denied: [yesOrNo, 'non|mai|nessun[oa]?|senza'],
  },
};

/** The stemmer misses verbs such as colpisce, and parts a verb from its noun in -azione. */
const stem = (word: string): string =>
  stemmer(word.replace(/(?<=.{3})isc(?:[oie]|ono)$/, 'ire')).replace(/(?<=.{3})azion$/, '');

const elided = /^(?:[cdlmnstv]|un|(?:a|co|da|de|ne|que|su)ll|quest|quant|qual|cos|com|dov|senz)['’ʼ](?=.)/i;

export const grammar: Grammar = {
  ...grammarFrom(lists, stem),
  plain: (word) => plain(word.replace(elided, '')),
};
