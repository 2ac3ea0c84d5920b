import { describe, expect, test } from 'vitest';
import { readText } from '../../src/campaign/dialect/read.ts';
import { tidy } from '../../src/campaign/files.ts';
import { readPage } from '../../src/campaign/page-file.ts';
import { plainText } from '../../src/edition/text.ts';

/** A page's text, which starts on line 4. */
function read(body: string, { forGm = false, published = '' } = {}) {
  const { page, problems } = readPage('lore', 'content/lore/a.md', tidy(`---\ntitle: A\n---\n${body}\n`));
  expect([problems, page.fields.secret]).toEqual([[], false]);
  return readText(page, { forGm, isPublished: (issue) => issue === published });
}

function unmarked(node): string {
  if (node.type === 'secret' || node.secret) return '';
  return (
    node.runs?.map(unmarked).join('') ??
    node.text ??
    node.value ??
    node.children?.map(unmarked).join(' ') ??
    ''
  );
}

/** A page that has HTML is read twice. */
const withHtml = (body: string) => `<div>Box</div>\n\n${body}`;

const count = (text: string, word: RegExp) => text.match(word)?.length ?? 0;

describe('what is plainly for the GM is hidden, counted, and marked in the preview', () => {
  test.each([
    '<Secrets>HID</Secrets>',
    '> [!NOTE]\n> **GM only:** HID\n>\n> HID',
    '**Players: do not read!** HID',
    '## Begin secret\n\nHID\n\n## HID\n\nHID\n\n## End secret',
    'Die Spieler dürfen nicht wissen, dass er HID ist.',
    '[spoiler]HID[/spoiler]',
    '{% comment %}HID{% endcomment %}',
    'Open ||HID||',
    'Open >!HID!<',
    '/* HID */',
    '/*HID*/',
    '{# HID #}',
    '<%*\n// Ask for HID\nawait HID();\n-%>',
    ':::dm\nHID\n:::',
    '!!! secret\n    HID',
    '```ad-secret\nHID\n```',
    '> [!note|gm]\n> HID',
    '> [!warning] GM only\n> HID',
    '<spoiler>HID</spoiler>',
    '<span hidden>HID</span>',
    '<details hidden="">HID</details>',
    '[Secret]HID[/Secret]',
    '{secret}HID{/secret}',
    ':::secret\nHID\n:::',
    '```secret\nHID\n```',
    '> [!dm]\n> HID',
    '<!-- GM only start -->\nHID\n<!-- GM only end -->',
    '<!-- secret -->HID<!-- /secret -->',
    '%%^Campaign:none%%\nHID\n%%^End%%',
    '{/* secret */}\n\n## HID\n\n- HID\n\n{/* /secret */}',
    '[//]: # (begin secret)\nHID\n\n[//]: # (end secret)',
    '/* secret */\nHID\n/* end secret */',
    '// secret\nHID\n// end secret',
    '%% Anfang Spielleiter %%\nHID\n%% Ende %%',
    '<!-- secret -->\nHID\n<!-- end of table -->\nHID\n<!-- /secret -->',
    '--- GM ONLY START ---\n\nHID\n\n--- GM ONLY END ---',
    'Open\n[//]: # (HID (HID)\nHID)',
    '{::comment}\nHID\n{:/}',
    '/**\n * HID\n\nHID\n */',
    '<span data-visibility="gm">HID</span>',
    '<section class="secret" id="secret-1">\nHID\n</section>',
    '<details>\n<summary><b>DM notes</b></summary>\nHID\n</details>',
    '<details><summary><Secret>HID</Secret></summary>\nHID\n</details>',
    '{{secret\nHID\n}}',
    ':::caution[GM only]\nHID\n:::note\nHID\n:::\nHID\n:::',
    '??? danger "GM only"\n\n    HID',
    '```ad-note\ntitle: GM only\nHID\n```',
    'Open “||HID **HID**||”.',
    'Open. || HID ||',
    'Open ||HID\nHID|| open',
    '||\nHID\n\nHID\n||',
    '>! HID\n>! HID',
    'Open >![HID](https://a.example/)\nHID!< open',
    '| Open | B |\n|-|-|\n| ||HID|| | HID |',
    '## GM only\n\nHID\n\n### HID\n\nHID\n\n## Open',
    '## 🔒 **DM’s\u00A0Notes**\r\nHID\r\n\r\n## Open',
    'RÉSERVÉ AU MJ\n---\n\nHID\n\nOpen\n---',
    '## The wheel (nur für den Spielleiter)\n\nHID\n\n# Open',
    '> [!note] Open\n> ## Solo para el DJ\n> HID',
    '<details><summary>Open</summary>\n\n## GM only\nHID\n</details>',
    '<Secret>\n## HID\n</Secret>\n\nHID\n\n## Open',
    '<Secret>HID</Secret>\n===\n\nHID\n\n# Open',
    '## <Secret until="9">HID</Secret>\n\nHID\n\n## Open',
    '## GM only\n\nHID\n---\n\nHID\n\n## Open',
    '| Open | B |\n|-|-|\n| Open | Open<br>Per il GM: HID |',
    '## ||HID||\n\nHID\n\n## Open',
    '- <Secret>HID</Secret>\n\t- HID\n\t\t- HID\n- Open',
    '- Open\n<Secret>- HID</Secret>\n  - HID\n- Open',
    '1. **<Secret>HID</Secret>**\n\n   HID\n2. Open',
    '**GM only:** HID\nHID',
    'Open\n**Note du MJ** : HID',
    'Open. *DM note:* HID',
    "⚠️ <b>Keeper's eyes only:</b> HID",
    '_**GM Note**_ HID',
    'GM ONLY — HID',
    'Don’t tell the players! HID',
    '**Motive (GM only):** HID',
    '**Segreto:** HID, as follows:\n\n1. HID\n2. HID',
    '**GM only**\n\n- HID\n- HID\n\n## Open',
    '- Open\n- [ ] **GM only:** HID\n  - HID\n- HID (GM only)\n- Open',
    '> **GM only:** HID\n>\n> HID',
    '> Open\n>\n> **GM only:** HID\n>\n> Open',
    '> [!tip]- 🔒 DM notes: the mill\n> HID',
    'Open [SECRET: HID [HID] HID] open',
    'Open (GM note: a) HID b) HID) open',
    '| Open | GM notes |\n|-|-|\n| Open | HID |',
    '| Open | B |\n|-|-|\n| GM only | HID |\n| Open | Open. **GM only:** HID |',
    'Open `open <Secret>HID</Secret>`',
    '```\nOpen <Secret>HID</Secret> open\n<Secret>\nHID\n</Secret>\nOpen <Secret>HID\nHID</Secret> open\n```',
    '<Secret><Public>HID</Public></Secret>',
    '<Public>Open <Secret>HID</Secret></Public>',
    '<Public>\n\n> [!secret]\n> HID\n\n</Public>',
  ])('%j', (passage) => {
    const body = `Open.\n\n${passage}\n\nOpen.`;
    const [players, gm] = [read(body), read(body, { forGm: true })];
    expect([...players.problems, ...gm.problems]).toEqual([]);
    expect(JSON.stringify(players.tree)).not.toContain('HID');
    expect(JSON.stringify(read(withHtml(body)).tree)).not.toContain('HID');
    expect(players.secrets).toBeGreaterThan(0);
    expect(count(plainText(players.tree), /open/gi)).toBe(count(body, /open/gi));
    expect(count(plainText(gm.tree), /HID/g)).toBe(count(body, /HID/g));
    expect(unmarked(gm.tree)).not.toContain('HID');
    expect(count(unmarked(gm.tree), /open/gi)).toBe(count(body, /open/gi));
  });
});

describe('what is doubtful stops at its line, until it is called secret or public', () => {
  // The words in doubt are between « and ».
  test.each([
    '| Fact | Value |\n| - | - |\n| «Secret» | She steals. |',
    'The thief was«||Odo||»all along.',
    '> [!secret]\n> Odo lies.\n\n> «And he steals.»',
    'Odo mills. %% check his age\n\nMarta brews. %% «She steals.»',
    '«%%^Campaign:north%%»\nShe steals.\n%%^End%%',
    '«<!-- begin -->»\nShe steals.\n<!-- end -->',
    '«<!-- GM only -->»\nShe steals.',
    'She steals.\n«<!-- /secret -->»',
    '«/*» She steals.',
    '«<!-- GM only from here on -->»\nShe steals.',
    '«%% da qui in poi solo master %%»\nShe steals.',
    '«Everything below this line is GM only.»\n\nShe steals.',
    '## «Players stop reading here»\n\nShe steals.\n\n## Her plan',
    'The «players must not know» that she steals.',
    '«// secret»\nShe steals.',
    '«[secret]» She steals.',
    '«[hide]» She steals.',
    '«[secert]» She steals.',
    '«:::secret»\nShe steals.',
    '«!!! note "GM only"»\nShe steals.',
    '«||»She steals.',
    'She is «|| a thief ||» and more.',
    'She «>!» steals.',
    'She steals.\n«{: .secret}»',
    '## «Secrets»\n\nShe steals.',
    '> [!note] «Spoilers»\n> She steals.',
    '<details><summary>«Spoiler»</summary>\n\nShe steals.\n\n</details>',
    '**«Private:»** She steals.',
    '**«GM only»**\n\nShe steals.\n\nShe brews.',
    '**«Secret:»** She steals.\n**Home:** The mill',
    "She steals. «Don't tell the players.»",
    "«Don't tell the players» that she steals.",
    'She steals **«GM only»**',
    '«GM ONLY» she steals',
    '<Byline>«GM only:» She steals.</Byline>',
    '[She steals.](https://a.example/ "«DM note»: she lies")',
    'She brews. She steals. «(GM only)»',
    'She brews «[GM:» and she steals].',
    '[«SECRET:» She steals.',
    '| Who | «Secret» |\n|-|-|\n| Marta | She steals. |',
    '| Who | For |\n|-|-|\n| She steals. | «GM only» |',
    '```\n«GM only:» She steals.\n```',
    '**«GM»:** She steals.',
    '«GM»: the thief',
    '«GM» - the mayor is the thief',
    '«GM» – She steals.',
    '«DM»—she steals',
    '«GM» -- she steals',
    '«GM»- she steals',
    '«GM» -she steals',
    '«GM» -> she steals',
    '«GM» = she steals',
    '«GM»\u00A0− she steals',
    '**«GM»** she steals',
    '«GM (Jerry)»: she steals',
    '**«GM»** - she steals',
    '**«GM» -** she steals',
    '**«GM».** She steals.',
    '**«GM»** the mayor steals',
    '(«GM») She steals.',
    '- *«Keeper»* – If asked, she steals.',
    'Marta brews. «GM» - she steals.',
    'Marta, a brewer - «GM»: she steals.',
    'Marta brews; «GM»: she steals.',
    '«SL» – Sie ist der thief.',
    '«MJ» — le thief, c’est elle.',
    '«DJ» - ella es la thief.',
    '«Master» - lei è la thief',
    '«Hidden» - She steals.',
    '«Secret identity» – The thief',
    '## «GM»: the mayor steals',
    '## «GM» - the mayor steals',
    '> [!note] «GM»: the mayor steals\n> Often.',
    '«GM»: 3 of them know that she steals.',
    '«GM»: (she steals)',
    '«GM»: Make Marta the thief',
    '«GM»: remember, you made her the thief.',
    '«GM»: If you need a twist, she steals.',
    '«GM»: You should know that she steals.',
    '«GM»: You see, she steals.',
    '«GM»: You meet Marta, who is really the thief.',
    '«GM»: You meet Marta. She steals.',
    '«GM»: Marta is really the thief. What do you do?',
    '«GM»: Marta smiles (she steals). What do you do?',
    '«To the GM:» she steals.',
    '«To the DM» - she steals.',
    '«Reminder for the GM:» she steals.',
    '«An den Spielleiter:» Sie ist der thief.',
    '«Rappel pour le MJ :» elle est le thief.',
    '«Mensaje para el DJ:» ella es la thief.',
    '«Promemoria per il master:» lei è la thief.',
    '«SL»: Denk dran, dein thief ist Marta.',
    '«MJ» : si vous voulez, elle est le thief.',
    '«DJ»: si ustedes quieren, ella es la thief.',
    '«GM»: vedi sotto, lei è la thief.',
    '**Flaw:** I drink.\n**«GM»:** She steals.',
    'Anna: Runs the inn.\n«GM»: She steals.',
    '«GM»: She steals.\nSmell: Reeks of fish.',
    '«GM»: She steals.\nAnna: The miller’s wife.',
    'She said: I was at home.\n«GM»: She steals.',
    'GM: It opens.\nAnna: I go in.\n«GM» - she steals',
    'GM: It opens.\nAnna: I go in.\n«GM»: The players miss that she steals.',
    'GM: It opens.\nAnna: I go in.\n\nSo the night ended.\n\n«GM»: She steals.',
    'Marta brews. «DM»: she steals.',
    '**Home:** The mill\n**«GM»:** She steals.\n**Age:** 40',
    '**«GM»:**\n\n- She steals.',
    '**«Keeper»:** If the players ask, you can say that she steals.',
    '- **«Spielleiter»:** Sie ist der thief.',
    '**«MJ»** : le thief, c’est elle.',
    '**«Hidden»:** She steals.',
    '- «Hidden»: DC 15 to notice that she steals.',
    '**«Versteckt»:** She steals.',
    '**«Caché»** : She steals.',
    '**«Secret identity»:** The thief',
    '«Hidden agenda»: she steals.',
    '**«Geheimidentität»:** The thief',
    '**«Identité secrète»:** The thief',
    '**«Verdadera identidad»:** The thief',
    '| Fact | Value |\n| - | - |\n| «Identità segreta» | The thief |',
    '«//» She steals.',
    'Marta brews «//» and steals',
    '<b>«GM»:</b> She steals.',
    '**Quote:** "Buy my ale!"\n**«GM»:** She steals.',
    'Marta brews. «//»and steals',
    '«draft: true»\n\nShe steals.',
  ])('%j', (example) => {
    const body = example.replace(/[«»]/g, '');
    const line = 3 + example.split('«')[0].split('\n').length;
    expect(read(body).problems).toMatchObject([
      { line, fix: expect.stringMatching(/To hide .* To publish .*<Public>/) },
    ]);
    expect(read(withHtml(body)).problems).toMatchObject([{ line: line + 2 }]);

    const hidden = read(`<Secret>\n${body}\n</Secret>`);
    expect(plainText(hidden.tree)).toBe('');
    const published = read(example.replace('«', '<Public>').replace('»', '</Public>'));
    expect(published.problems).toEqual([]);
    expect(plainText(published.tree)).toMatch(/steals|thief/);
    expect(plainText(published.tree)).not.toMatch(/public/i);
  });

  test("git's conflict marks", () => {
    const { problems } = read('<<<<<<< HEAD\n<Secret>HID</Secret>\n=======\nHID\n>>>>>>> abc123');
    expect(problems).toMatchObject([{ line: 4, message: expect.stringContaining('Git left two versions') }]);
  });

  test.each(['<Public>Secrets', 'Secrets</Public>'])('%j', (body) => {
    expect(read(body).problems).toMatchObject([{ line: 4, message: expect.stringContaining('Public>') }]);
  });
});

describe('innocent text is published without a question', () => {
  test.each([
    '| Door | To find |\n| - | - |\n| Secret | DC 15 |',
    '## The Secret Door\n\nThe secret passage is damp. **Secret doors** need a roll. A secret: it creaks.',
    "## GM's Corner\n\nThe GM only rolls when it matters. A ruling by the GM: no.",
    '## Questions for the GM\n\nFor the GM, this is easy. Per the GM: yes.',
    '## GM\n\nJerry Stratton',
    'To the GM, this is easy. It is up to the GM: ask.\n\n## Letters to the GM\n\nDear GM: why?',
    '## Message du MJ\n\n## Mensaje del máster\n\nMessaggio del master: si gioca venerdì.',
    'Anna (to GM): Can I roll?\nGM: Yes.\nAnna: 17!',
    'GM: Two hours later, a secret door opens. What do you do?',
    'GM: Jerry Stratton\nPlayed on a wet Tuesday at the inn.',
    "## The Keeper's Secret\n\n**Keeper:** You see a door.",
    'GM: Roll. **DM:** "No." (GM: Jerry Stratton)\n\n[GM]: Roll.',
    'Private Hobb: "Halt!" **Private rooms:** 5 sp. Baths (private). **Draft horse:** 50 gp',
    "He kept it secret: nobody knew. The players don't know where to go. Master only: rank 9.",
    'He told us the\nsecret: it was damp.',
    'Use a || b here and c || d there, or hasRope || canFly || hp > 3, or `x ||y|| z`.',
    '| A | B | C |\n|-|-|-|\n|| b ||\n| a || c |\n| North | Secret | Private |',
    '| Game | GM |\n|-|-|\n| 1 | Jerry |',
    '<!-- check the spelling -->\nThe wheel turns.\n<!-- and the date -->',
    '%% Begin Waypoint %%\nThe wheel turns.\n%% End Waypoint %%',
    'A %% note\nthat wraps %%\nand a %% short one %% here.',
    '- DM notes\n- Secret\n- **Spoiler** for speed',
    'See [GM notes](https://a.example/#secret), #secret-society and the files in /*.md.',
    '```c\n/* a comment */\n# secret\nsecret: 1\n```',
    '>![A map](https://a.example/map.png)\n\n<b>!Hola!</b>',
    'We found a [secret passage]. <!-- the secret is on the next page -->\n\nPresent: Sam [GM], Ann.',
    '## Secrets Below\n\nEverything below the bridge is flooded.\n\nIf hp < 1 || stunned || prone, skip.',
    '**GM:** The door creaks open.\n**Anna:** I draw my sword.\n**GM:** Nothing moves.',
    'Anna: Is it locked?\n\nGM: It is, and from the inside.',
    '**DJ:** La puerta se abre.\n**Ana:** Abro el cofre.\n**DJ:** Está vacío.',
    '**GM:** The door opens.\n\n*They roll.*\n\n*Anna wins.*\n\n**Anna (Kira):** I go in.',
    'GM: The door opens.\n[[Kira]]: I go in.\n\n## Later\n\nGM: It shuts.\nPlayer 1: i knock',
    '**Prone:** On the ground.\n**Hidden:** Out of sight.',
    '**Hidden:** The creature cannot be seen.\n\n| Door | Kind |\n|-|-|\n| Hidden | Oak |',
    '| Conditions | Effect |\n|-|-|\n| Hidden | Out of sight |',
    'GM: The door creaks open\nAnna: I step inside',
    'GM: The door is locked.\nAnna: Kira picks the lock.',
    'GM: The bridge sways.\nYsolde: Run!',
    'GM: The bridge sways.\nYsolde: Okay, fine.',
    'Ysolde: Why?\nGM: Because it is locked.',
    'GM: The bridge sways.\nYsolde: Kira holds on.\nGM: It breaks.',
    'GM - The door opens.\nAnna - I go in.',
    "GM: If you jump, you may fall.\nAnna: Let's go.",
    'SL: Die Tür ist zu.\nLena: Kira klopft an.',
    'MJ : La porte est close.\nYsolde : D’accord.',
    'DJ: La puerta se abre.\nYsolde: Entro con cuidado.',
    'Master: La porta è chiusa.\nYsolde: Apro la porta.',
    'GM: The door opens. What do you do?\n\nGM: Make a Perception check.\n\nGM: As you enter, it shuts.',
    'SL: Ihr seht eine Tür.\n\nMJ : Vous voyez une porte.\n\nDJ: Veis una puerta.\n\nMaster: Vedete una porta.',
    'GM - Jerry Stratton\n\nGM-approved spells only.\n\nDM –2 for each range band\n\n## GM: Jerry',
    'The GM – who had been quiet – laughed.\n\n**Keeper** of the keys.\n\n**Hidden** doors are dear.',
    'Rez: Stay close.\nDM: She is under the water.\nRez: Go and save her',
    '**SL:** Die Tür ist zu.\n**Anna:** Ich klopfe.',
    '**GM:** You see a door.\n\nGM: Roll for initiative.\n\n**MJ :** « La porte est close. »',
    '**GM:** Ann and Ludwig van Houten (he/him) | **DM:** [[the old hand]]',
    'DM: +2 for each range band\n\n**Master:** an old wizard',
    '- **Hidden:** Attacks against it have disadvantage.\n- **Hidden:** You can’t be seen.\n- **Hidden:** −20 to hit',
    '**Cache:** 20 gp under the floor. **Hide:** thick. **True name:** unknown.',
    '> [!telegram]\n> Confidential: come at once.\n> // message ends',
    '// ALL HANDS\n\n// Incoming signal //\n\nA line // the next // a third\n\nOdo // Miller, at https://a.example//b and `// c`.',
    '// Session 12 (28.01.24)\n\nWe set out.',
    '```calculator\n# GM note: check this\nname: a\n```',
    '> [!note] The secret society\n> It meets.',
  ])('%j', (body) => {
    expect(read(body)).toMatchObject({ problems: [], secrets: 0 });
  });
});

describe.each([
  '<!-- … -->',
  '%% … %%',
  '{/* … */}',
  '/* … */',
  '[//]: # (…)',
  '{::comment}…{:/comment}',
  '{# … #}',
])('a range with one mark, written %s', (syntax) => {
  const marked = (text: string) => text.replace(/<(.*)>/, (_, words) => syntax.replace('…', words));
  test.each(['<secret start>\n\nHID', '<GM only>\nHID', 'HID\n\n<end secret>'].map(marked))(
    '%j stops, unless it is in a secret',
    (body) => {
      for (const before of ['', '<div>Open</div>\n\n']) {
        expect(read(before + body).problems).toMatchObject([
          { message: expect.stringMatching(/nothing (ends|starts)/) },
        ]);
        expect(read(`${before}<Secret>\n\n${body}\n\n</Secret>`).problems).toEqual([]);
      }
    },
  );
});

test('a note under each of several people is no transcript', () => {
  const { problems } = read('Odo: The miller.\nGM: He lies.\nMarta: The brewer.\nGM: She steals.');
  expect(problems).toMatchObject([{ line: 5 }, { line: 7 }]);
});

test('"Hidden:" in a rule is a condition', () => {
  const { page } = readPage('rule', 'content/rules/a.md', '---\ntitle: A\n---\n**Hidden:** Out of sight.');
  expect(readText(page, { forGm: false, isPublished: () => false }).problems).toEqual([]);
});

test('a label over nothing but secrets is not in doubt', () => {
  const body = '**Hidden:** <Secret>HID</Secret>\n\nOpen now.\n\nGM: <Secret until="9">it is HID</Secret>';
  expect(read(body).problems).toEqual([]);
});

test('<Public> publishes what would be hidden', () => {
  const words = 'GM only: a ||b|| [secret]c[/secret] /* d */ #private';
  const { tree, problems } = read(`## <Public>DM notes</Public>\n\n<Public>${words}</Public>`);
  expect([plainText(tree), problems]).toEqual([`DM notes ${words}`, []]);
});

test("a heading's section comes out with the heading", () => {
  const body = '## <Secret until="9">Plot</Secret>\n\nOpen.\n\n**GM only:** HID';
  expect(plainText(read(body).tree)).toBe('');
  expect(plainText(read(body, { published: '9' }).tree)).toBe('Plot Open.');
});

test('signs within a secret count once it comes out', () => {
  const body = '<Secret until="9">\nOpen.\n\n## GM only\nHID\n</Secret>\n\nShut.';
  expect(plainText(read(body, { published: '9' }).tree)).toBe('Open. Shut.');
  const doubtful = '<Secret until="9">\n## Secrets\nHID\n</Secret>';
  expect(read(doubtful).problems).toEqual([]);
  expect(read(doubtful, { published: '9' }).problems).toHaveLength(1);
});

test("the page's footnotes outlive a hidden section that they stand in", () => {
  const { tree } = read('Open.[^a]\n\n## GM only\n\nHID[^b]\n\n[^a]: Shut.\n[^b]: HID');
  expect(plainText(tree)).toBe('Open. Shut.');
});

test('a hidden column leaves no empty one, and calculators still count it', () => {
  const table =
    '<Table name="Wares">\n\n| Ware | GM only | Cost |\n|-|:-:|-:|\n| Rope | HID | 2 |\n\n</Table>';
  const { table: shown, data } = read(table).tables[0]!;
  expect(shown.children.map((row) => row.children.map((cell) => plainText(cell)))).toEqual([
    ['Ware', 'Cost'],
    ['Rope', '2'],
  ]);
  expect(shown.align).toEqual([null, 'right']);
  expect(data.rows[0]!.cells).toEqual(['Rope', null, '2']);
  expect(read(table, { forGm: true }).tables[0]!.table.children[1]!.children).toHaveLength(3);
});
