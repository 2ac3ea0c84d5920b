import { describe, expect, test } from 'vitest';
import {
  judgeAttributes,
  judgeField,
  judgeHeading,
  judgeLabel,
  judgeMarkName,
  judgeTag,
  privateNameIn,
  rangeMarkOf,
  type Verdict,
} from '../../src/language/privacy/index.ts';

/** Each verdict's examples are one string, with ` ¦ ` between them. */
function judges(what: string, judge: (text: string) => string, examples: Record<string, string>): void {
  describe(what, () => {
    for (const [verdict, texts] of Object.entries(examples))
      test.each(texts.split(/\s+¦\s+/))(`%s is ${verdict}`, (text) => expect(judge(text)).toBe(verdict));
  });
}

judges('a heading', judgeHeading, {
  plain: `GM only ¦ GM-ONLY ¦ 🔒 **GM\u00a0Only** ¦ DM Notes ¦ DM’s notes ¦ G.M. notes ¦ Keeper's eyes only ¦
    Don’t tell the players! ¦ For the GM ¦ GM only: the wheel ¦ The wheel (GM only) ¦ The wheel — DM notes ¦
    The wheel [secret] ¦ 3. GM notes ¦ GM notes on the mill ¦ Session 5 DM notes ¦ For the Judge's eyes only ¦
    Nur für den Spielleiter ¦ Meisterinformationen ¦ SL-Notizen ¦ Réservé au MJ ¦ RESERVE AU MJ ¦ Notes du MJ ¦
    Sólo para el DJ ¦ Notas del máster ¦ Solo per il master ¦ Non dirlo ai giocatori ¦
    Notes for the DM ¦ Secrets for the Keeper ¦ Not yet revealed to players ¦ Odo (GM copy) ¦ SL-Anmerkungen ¦
    Spieler bitte nicht lesen ¦ Informations réservées au MJ ¦ Joueurs, ne lisez pas ¦ Secretos para el DJ ¦
    Uso exclusivo del máster ¦ Appunti per il master ¦ Informazioni riservate al GM`,
  doubtful: `Secrets ¦ Secret ¦ Private ¦ Spoilers ¦ GM ¦ Odo (GM) ¦ The Judge's notes ¦ Geheimnisse ¦ Mill GM notes ¦
    No players ¦ Players, stop here ¦ For my eyes only ¦ Unknown to the party ¦
    Don't tell the players Odo is the killer ¦ GM ONLY Odo is the killer`,
  innocent: `The Secret Door ¦ Secret society ¦ The Secret ¦ GM's Corner ¦ Private Hobb ¦ Private rooms ¦ Hidden ¦
    A ruling by the GM ¦ Questions for the GM ¦ Notes from the GM ¦ The GM only rolls when it matters ¦
    The Keeper ¦ Draft horse ¦ Die geheime Tür ¦ Le passage secret ¦ GM: Jerry ¦ Magical Secrets`,
});

judges('a label', judgeLabel, {
  plain:
    'GM only ¦ gmnotes ¦ SLInfo ¦ SECRET ¦ DM note ¦ Secret (GM) ¦ Note to the GM ¦ Geheim ¦ Not for players',
  doubtful: 'Private ¦ Spoiler ¦ Note to self',
  innocent: 'GM ¦ Keeper ¦ Secret doors ¦ The secret ¦ Note ¦ Hidden',
});

judges('a tag', judgeTag, {
  plain: 'private ¦ #secret/plot ¦ status/draft ¦ gm-only ¦ GMOnly ¦ dm_notes ¦ #gm ¦ Entwurf ¦ privé',
  innocent: 'secret-society ¦ draft-horse ¦ privateer ¦ npc ¦ keeper ¦ gm-ruling',
});

judges('the name of some markup', judgeMarkName, {
  plain: 'gm ¦ spoiler ¦ hide ¦ ad-secret ¦ gm-notes ¦ secret-block ¦ geheim',
  doubtful: 'secert ¦ Sekret',
  innocent: 'note ¦ sacred ¦ secretary ¦ infobox ¦ hidden-xs',
});

judges('a path', (path) => privateNameIn(path)?.verdict ?? 'innocent', {
  plain: `GM/plot.md ¦ 99 - DM Notes/plot.md ¦ _drafts/c.md ¦ Secrets/a.md ¦ Odo (GM only).md ¦ gm-notes.md ¦
    GM Notes 11112222333344445555666677778888/Plot.md ¦ Spielleiter/a.md ¦ odo_dm-notes.md ¦ _private.md`,
  doubtful:
    'secrets.md ¦ gm.md ¦ mill-gm.md ¦ GM Screen/a.md ¦ GM Odo.md ¦ dm_odo.md ¦ SECRET Odo.md ¦ Máster/a.md',
  innocent: `private-hobb.md ¦ secret-door.md ¦ gms-corner.md ¦ GM's Corner/1.md ¦ ask-the-gm.md ¦ hidden.md ¦
    the-secret.md ¦ Secret Societies/a.md ¦ draft-horse.md ¦ gm-tips.md ¦ GM Rulings/a.md ¦ DJ Kool.md ¦ The Keeper/a.md`,
});

judges('a field', (line) => judgeField(...(line.split(': ') as [string, string])), {
  plain: `players: false ¦ isDraft: true ¦ noPublish: true ¦ publish: false ¦ dg-publish: false ¦ share: no ¦ hidden: yes ¦
    visibility: gm ¦ Status: Draft ¦ gm_only: true ¦ veröffentlicht: nein ¦ tags: npc, #private`,
  doubtful: 'secret: He is a spy ¦ status: hidden',
  innocent: 'publish: true ¦ draft: false ¦ status: alive ¦ status: none ¦ gm: Jerry ¦ published: 2020-01-02',
});

test.each<[Record<string, string>, Verdict]>([
  [{ hidden: '' }, 'plain'],
  [{ class: 'box gm-only' }, 'plain'],
  [{ 'data-visibility': 'gm' }, 'plain'],
  [{ style: 'color: red; display:none' }, 'plain'],
  [{ 'data-visibility': 'all', class: 'wide', id: 'secret', 'aria-hidden': 'true' }, 'innocent'],
])('the attributes %j are %s', (attributes, verdict) => expect(judgeAttributes(attributes)).toBe(verdict));

judges(
  'a comment',
  (comment) => {
    const mark = rangeMarkOf(comment);
    return mark ? `${mark.verdict} ${mark.edge}` : 'no mark';
  },
  {
    'plain start': `secret ¦ GM only start ¦ BEGIN SECRET ¦ start of GM section ¦ ^Campaign:none ¦ Anfang geheim ¦
      hidden from players ¦ everything below is secret ¦ gm-only:start ¦ begin hidden from players`,
    'plain end': '/secret ¦ GM only end ¦ end of secret ¦ endsecret ¦ fin du secret ¦ / GM notes',
    'doubtful start': 'begin ¦ ^Date:1748 ¦ ^Campaign:north',
    'doubtful end': '^End ¦ end',
    'innocent start': 'Begin Waypoint ¦ prettier-ignore-start',
    'no mark': 'check the spelling ¦ secret: he lies ¦ and the date',
  },
);
