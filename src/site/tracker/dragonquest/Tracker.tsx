/** @jsxImportSource preact */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../language/browser.ts';
import { Frame } from '../Frame.tsx';
import { useFight } from '../use-fight.ts';
import { AddFigure } from './AddFigure.tsx';
import { entryOf, followSheets } from './characters.ts';
import { EditFigure } from './EditFigure.tsx';
import { fightFormat } from './format.ts';
import { Leaders } from './Leaders.tsx';
import { listsOf } from './order.ts';
import { Order } from './Order.tsx';
import { promptOf } from './prompt.ts';
import { newFight } from './steps.ts';

export function Tracker(): JSX.Element {
  const { characters, ...open } = useFight(fightFormat, entryOf, followSheets);
  const { storage, fight, takeStep } = open;
  const [editing, setEditing] = useState<string>();
  const edited = fight.figures.find(({ id }) => id === editing);
  if (!storage.ready) return <div class="tracker" />;
  return (
    <Frame
      {...open}
      prompt={promptOf(fight)}
      head={
        fight.figures.length > 0 ? (
          <Leaders fight={fight} takeStep={takeStep} />
        ) : (
          <p class="meta">
            {t('Add everyone in the fight and mark who is engaged. One button then says who acts next.')}
          </p>
        )
      }
      list={<Order fight={fight} takeStep={takeStep} onEdit={setEditing} />}
      rows={listsOf(fight).map(({ places }) => places.map(({ figure }) => figure.id))}
      form={<AddFigure fight={fight} characters={characters} takeStep={takeStep} />}
      newFight={newFight}
    >
      {edited && <EditFigure figure={edited} takeStep={takeStep} onClose={() => setEditing(undefined)} />}
    </Frame>
  );
}
