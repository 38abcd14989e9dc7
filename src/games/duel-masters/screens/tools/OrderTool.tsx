import { type JSX, Show } from 'solid-js';
import { SEATS } from '../../../../core/seats';
import { Choice } from '../../../../ui/Choice';
import { startOrder } from '../../rules/tools';
import { t } from '../../text/tools';
import { useDuel } from '../duel';
import { AddEffect } from '../prompt/Effects';
import { createNaming } from '../prompt/naming';
import { Prompt } from '../prompt/Prompt';
import { EditionFold } from '../sheets/EditionChoice';
import { DuelTool } from './DuelTool';

function Order(): JSX.Element {
  const { state, name, play } = useDuel();
  const naming = createNaming();
  return (
    <>
      <Choice
        label={t('whoseTurn')}
        options={SEATS}
        name={name}
        chosen={(seat) => seat === state().active}
        onChoose={(seat) => play({ type: 'set-turn-player', seat })}
      />
      <section class="dm-tool">
        <Show when={state().frames.length + state().effects.length === 0}>
          <p class="dm-empty">{t('nothingWaits')}</p>
        </Show>
        <Prompt footer={<AddEffect marked naming={naming} />} />
      </section>
      <EditionFold onChange={(options) => play({ type: 'options', ...options })} />
    </>
  );
}

export default (): JSX.Element => (
  <DuelTool tool="order" title={t('orderTool')} start={startOrder}>
    <Order />
  </DuelTool>
);
