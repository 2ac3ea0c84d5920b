/** @jsxImportSource preact */
import type { JSX } from 'preact';
import { t } from '../../../language/browser.ts';
import { NumberBox } from '../../components/NumberBox.tsx';
import { sides, type Side } from '../figures.ts';
import type { Fight } from './fight.ts';
import { bonusesOf, dieOf, highestRank, readRoll } from './initiative.ts';
import { editLeader, type TakeStep } from './steps.ts';

interface Props {
  fight: Fight;
  takeStep: TakeStep;
}

/** The turn's number, and each leader's skill and die. */
export function Leaders({ fight, takeStep }: Props): JSX.Element {
  const bonuses = bonusesOf(fight);
  const winner = sides.find((side) => bonuses?.[side]);
  const totals = sides.map((side) => readRoll(fight.leaders[side]).total).join(` ${t('against')} `);
  return (
    <section class="leaders">
      <h2>
        {t('Turn {turn}', { turn: fight.turn })}{' '}
        {bonuses && (
          <span class="meta">{`${totals}: ${winner ? `${winner === 'ours' ? t('Our side') : t('Their side')} +${bonuses[winner]}` : t('no bonus')}`}</span>
        )}
      </h2>
      {sides.map((side) => (
        <LeaderRow fight={fight} takeStep={takeStep} side={side} />
      ))}
    </section>
  );
}

function LeaderRow({ fight, takeStep, side }: Props & { side: Side }): JSX.Element {
  const leader = fight.leaders[side];
  const { face = 0, problem } = readRoll(leader);
  return (
    <div class={`leader ${side}`}>
      <label for={`${side}-leader`}>{side === 'ours' ? t('Our leader') : t('Their leader')}</label>
      <select
        id={`${side}-leader`}
        value={String(leader.rank ?? '')}
        onChange={({ currentTarget: { value } }) =>
          takeStep(editLeader(side, { rank: value ? Number(value) : undefined }))
        }
      >
        <option value="">{t('Unskilled: D5')}</option>
        {Array.from({ length: highestRank + 1 }, (_, rank) => (
          <option value={rank}>{t('Mil Sci {rank}: D10', { rank })}</option>
        ))}
      </select>
      <NumberBox
        id={`${side}-roll`}
        aria-label={side === 'ours' ? t('Our die') : t('Their die')}
        aria-invalid={problem ? true : undefined}
        aria-describedby={problem && `${side}-problem`}
        value={leader.roll}
        placeholder={t('D [a die, as in D10]') + dieOf(leader)}
        range={{ min: 1, max: dieOf(leader), whole: true }}
        next={(by) => String(Math.min(Math.max(1, face + by), dieOf(leader)))}
        onText={(roll) => takeStep(editLeader(side, { roll }), `${side}-roll`)}
      />
      {problem && (
        <p class="error" id={`${side}-problem`}>
          {problem}
        </p>
      )}
    </div>
  );
}
