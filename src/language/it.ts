import type { Language } from './language.ts';

export const it: Language = {
  privacy: {
    gm: 'maestro di gioco',
    gmInPhrases: 'master',
    gmOrCharacter: 'custode, narratore, narratrice, arbitro',
    players: 'giocatore, giocatori, giocatrici, PG',
    ignored: 'il, lo, la, i, gli, le, l, del, dei, dell, di, al, ai, è',
    only: `solo {gm}, solo per il {gm}, soltanto per il {gm}, solo per gli occhi del {gm},
      riservato al {gm}, riservata al {gm}, non per i {players}, vietato ai {players},
      nascosto ai {players}, da nascondere ai {players}, cosa i {players} non sanno, non pubblicare`,
    warning: `non dire ai {players}, non dirlo ai {players}, non ditelo ai {players},
      non mostrare ai {players}, non rivelare ai {players}, da non dire ai {players}`,
    notes: `nota del {gm}, note del {gm}, nota per il {gm}, note per il {gm}, appunti del {gm}, segreto del {gm},
      segreti del {gm}, informazioni per il {gm}, info per il {gm}`,
    // Not with any name for the GM, since "per the GM" is English for something else.
    addressed: 'per il master, per il maestro di gioco',
    about: 'su, sul, sulla, per',
    secret: 'segreto, segreta',
    private: 'segreti, privato, privata, note segrete, note private, non rivelare',
    hidden: 'nascosto, nascosta, nascondi, riservato, non pubblicato',
    draft: 'bozza, bozze',
    published: 'pubblica, pubblicare, pubblicato, pubblico, condividi, visibile',
    status: 'stato, visibilità, accesso',
    yes: 'sì, vero',
    no: 'no, falso',
    start: 'inizio, inizia',
    end: 'fine, finisce, fino',
    plot: 'trama, rivelazione, verità, appunti',
    passage: 'da, qui, sezione, parte, tutto',
  },
};
