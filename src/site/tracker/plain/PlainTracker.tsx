/** @jsxImportSource preact */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../language/browser.ts';
import { useSecondTapGuard } from '../../components/second-tap.ts';
import { Frame } from '../Frame.tsx';
import { useFight } from '../use-fight.ts';
import { AddFigure } from './AddFigure.tsx';
import { entryOf, followSheets, usualDice, type Game } from './characters.ts';
import { EditFigure } from './EditFigure.tsx';
import { fightFormat } from './fight.ts';
import { Harm } from './Harm.tsx';
import { orderOf } from './order.ts';
import { Order, type Opened } from './Order.tsx';
import { promptOf } from './prompt.ts';
import { newFight } from './steps.ts';

/** The tracker for any game. */
export function PlainTracker(game: Game): JSX.Element {
  const { characters, ...open } = useFight(
    fightFormat,
    (character) => entryOf(character, game),
    followSheets,
  );
  const { storage, fight, takeStep } = open;
  const [opened, setOpened] = useState<Opened>();
  const figure = fight.figures.find(({ id }) => id === opened?.id);
  const FigureDialog = opened?.dialog === 'harm' ? Harm : EditFigure;
  const hasFigures = fight.figures.length > 0;
  // A character's button goes once it is tapped, and the options move into its place.
  const optionsGuarded = useSecondTapGuard(String(fight.figures.length));
  if (!storage.ready) return <div class="tracker" />;

  const option = (name: 'lowestFirst' | 'rollsEachRound' | 'goesBelowZero', label: string): JSX.Element => (
    <label>
      <input
        type="checkbox"
        checked={Boolean(fight[name])}
        onChange={({ currentTarget: { checked } }) => takeStep((before) => ({ ...before, [name]: checked }))}
      />
      {label}
    </label>
  );

  return (
    <Frame
      {...open}
      prompt={promptOf(fight)}
      head={
        hasFigures ? (
          <h2 class="round">{t('Round {round}', { round: fight.round })}</h2>
        ) : (
          <p class="meta">
            {t(
              'Add everyone in the fight, with dice or a number for initiative. One button then says who acts next.',
            )}
          </p>
        )
      }
      list={<Order fight={fight} takeStep={takeStep} onOpen={setOpened} />}
      rows={orderOf(fight).map(({ id }) => id)}
      form={
        <>
          <AddFigure fight={fight} characters={characters} dice={usualDice(game)} takeStep={takeStep} />
          <p class={optionsGuarded ? 'options no-print no-taps' : 'options no-print'}>
            {option('lowestFirst', t('Lowest goes first'))}
            {option('rollsEachRound', t('Roll every round'))}
            {option('goesBelowZero', t('Hit points go below 0'))}
          </p>
        </>
      }
      newFight={newFight}
    >
      {figure && (
        <FigureDialog
          fight={fight}
          figure={figure}
          takeStep={takeStep}
          onClose={() => setOpened(undefined)}
        />
      )}
    </Frame>
  );
}
