import { stemmer } from '@orama/stemmers/french';
import type { Grammar } from './grammar.ts';
import { grammarFrom, type WordLists } from './word-lists.ts';
import { plain } from './words.ts';

const yesOrNo = '^(est ce|peut|peux|puis|faut|doit|dois)';

const lists: WordLists = {
  fillers: `a ai as au aux avait avec avez avoir avons c ca ce cela ces cet cette comment d dans de des doit dois
    donc dont du elle elles en es est et etaient etait ete etre eux il ils j je l la laquelle le lequel les leur
    leurs lui m ma mais me mes moi mon n ne nos notre nous on ont ou par peut peuvent peux pour pourquoi puis qu
    quand que quel quelle quelles quels qui quoi s sa se ses si son sont suis sur t ta te tes toi ton tu un une vos
    votre vous y`,
  vague: `apres arrive aussi autre avant beaucoup besoin bien chaque chose combien comme contre dire encore entre
    faire fais fait faut fonctionne fonctionnent longtemps marche meme obtenir passe pendant plus possible
    regle regles rien signifie sous temps tous tout toute toutes tres trouve trouver utiliser veut veux vraiment`,
  negations: 'pas sans',
  irregular: `aller va vais vont, boire boit bois boivent buvait, combattre combat combats combattu, courir court
    courent couru, dormir dort dors dorment, fuir fuit fuis fuient, mourir meurt meurs meurent mourut, oeil yeux,
    perdre perd perds perdent perdu, prendre prend prends prennent pris, recevoir recoit recois recu, savoir sait
    sais savent, tenir tient tiennent tenu, vaincre vainc vaincu, vendre vend vends vendent vendu,
    venir vient viennent venu, vivre vit vivent vecu, voir voit vois voient`,
  synonyms: `acheter achat, aider aide secourir, argent monnaie piece, attaquer frapper, auberge taverne,
    bateau navire, blessure blesser degats dommage, cacher dissimuler discretion, chance probabilite,
    chute tomber chuter, combat bataille, commencer debut, couter prix payer tarif, danger risque,
    distance portee loin, dormir sommeil repos, ennemi adversaire, fatigue epuisement, feu flamme bruler,
    foret bois, fort force, froid gel, fuir fuite echapper retraite, guerir guerison soigner soin recuperer,
    haut hauteur, lancer jeter jet, lourd poids peser, malade maladie, manger nourriture repas, mer ocean,
    mourir mort tuer, nager nage natation, obscurite noir tenebres, peur crainte terreur, prison cachot,
    profond profondeur, rapide vitesse vite, riviere fleuve, route chemin sentier, sauter saut bond,
    voir vue vision, voler voleur derober, voyage trajet`,
  phrases: `de temps duree jour heure minute, combien coute prix cout, combien vaut prix cout`,
  forExample: 'Par exemple|Exemple',
  forms: {
    time: ['combien de temps|quand', '(seconde|tour|minute|heure|jour|semaine|an|année)s?|mois|jusqu'],
    price: ['coute(nt)?|vaut|prix', 'coûte(nt)?|coût|prix|paie|pièces?'],
    distance: ['distance|portee|hauteur|vitesse', '(pied|mètre|lieue)s?|km|portée'],
    amount: [
      'combien|prix|chances?|bonus|malus|portee',
      '\\d+\\p{L}*|deux|trois|quatre|cinq|six|sept|huit|neuf|dix|moitié|double',
    ],
    dice: ['degats|jet|lancer', '\\d*d\\d+'],
    condition: ['si|quand', 'si|quand|lorsque?'],
    meaning: ['^que (fait|signifie)|^comment (marche|fonctionne)|^qui est|a quoi sert', 'est|sont|signifie'],
    allowed: [yesOrNo, 'peut|peuvent|pouvez|doit|seule?|seulement'],
    denied: [yesOrNo, 'pas|jamais|aucune?|sans'],
  },
};

/** The stemmer knows some endings only with their accents. */
function stem(word: string): string {
  const accented = word
    .replace(/(?<=..)ee(?=s?$)/, 'ée')
    .replace(/(?<=..i)ere(?=s?$)/, 'ère')
    .replace(/(?<=.{3})erent$/, 'èrent')
    .replace(/(?<=eau|eu|ou)x$/, '');
  return plain(stemmer(accented)).replace(/(?<=.{4})ent$|(?<=..)e+$/, '');
}

const { stem: stemOfAny, ...rest } = grammarFrom(lists, stem);

export const grammar: Grammar = {
  ...rest,
  // A die keeps its accent, without which it is "de".
  plain: (word) =>
    /^dés?$/i.test(word)
      ? word.toLowerCase()
      : plain(word.replace(/^(?:[cdjlmnst]|\p{L}*qu)['’ʼ](?=.)/iu, '')),
  stem: (word) => (word.startsWith('dé') ? 'dez' : stemOfAny(word)),
};
