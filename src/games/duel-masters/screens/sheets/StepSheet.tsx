import type { JSX } from 'solid-js';
import { SEATS } from '../../../../core/seats';
import { CatchUpButton } from '../../../../table/CatchUp';
import { Choice } from '../../../../ui/Choice';
import { RuleLink } from '../../../../ui/RuleLink';
import { Sheet } from '../../../../ui/Sheet';
import { TURN_STEPS } from '../../rules/steps';
import { t } from '../../text/sheets';
import { useDuel } from '../duel';
import { CatchUpSheet } from './CatchUpSheet';
import './sheets.css';

/** Corrects the step or whose turn it is. */
export function StepSheet(): JSX.Element {
  const { state, name, commit, open, close } = useDuel();
  return (
    <Sheet title={t('turnOf', { name: name(state().active), n: state().turn })} onClose={close}>
      <div class="stack dm-compact">
        <Choice
          label={t('step')}
          class="chips dm-turn-steps"
          options={TURN_STEPS}
          name={(step) => t(`turn.${step}`)}
          chosen={(step) => step === state().step}
          onChoose={(step) => commit({ type: 'set-step', step })}
        />
      </div>
      <Choice
        label={t('whoseTurn')}
        options={SEATS}
        name={name}
        chosen={(seat) => seat === state().active}
        onChoose={(seat) => commit({ type: 'set-turn-player', seat })}
      />
      <div class="row">
        <button
          class="button"
          onClick={() => commit({ type: 'end-turn', stops: ['turn-end', 'turn-end-other', 'turn-start'] })}
        >
          {t('endSlowly')}
        </button>
        <RuleLink rule={state().edition === 'current' ? '500.1' : 'edition-2010-turn'} />
      </div>
      <CatchUpButton onClick={() => open(CatchUpSheet)} />
    </Sheet>
  );
}
