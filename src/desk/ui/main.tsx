import { render } from 'preact';
import '../../site/styles/tokens.css';
import '../../site/styles/type.css';
import '../../site/styles/forms.css';
import './desk.css';
import { Write } from './editor/Write.tsx';
import { connect } from './events.ts';
import { Settings } from './forms/Settings.tsx';
import { catchStrayDrops } from './import/drops.ts';
import { Import } from './import/Import.tsx';
import { Look } from './look/Look.tsx';
import { Pages } from './pages/Pages.tsx';
import { Readers } from './readers/Readers.tsx';
import { startSaving } from './saving/start.ts';
import { Send } from './send/Send.tsx';
import { Shell, type Screen } from './Shell.tsx';

/** Each is shown at `#/name/subject`. The first is also the desk's front. */
const screens: Screen[] = [
  { name: 'pages', title: 'Pages', inMenu: true, View: Pages },
  { name: 'write', title: 'Write', fills: true, View: Write },
  { name: 'send', title: 'Send', inMenu: true, View: Send },
  { name: 'readers', title: 'Readers', inMenu: true, View: Readers },
  { name: 'import', title: 'Import', inMenu: true, View: Import },
  { name: 'look', title: 'Look', inMenu: true, fills: true, View: Look },
  { name: 'settings', title: 'Settings', inMenu: true, View: Settings },
];

connect();
startSaving();
catchStrayDrops();
render(<Shell screens={screens} />, document.body);
