import type { JSX } from 'solid-js';
import { Choice } from '../../../../ui/Choice';
import { EDITIONS } from '../../rules/steps';
import type { Options } from '../../rules/state';
import { t } from '../../text/sheets';
import { useDuel } from '../duel';
import { Fold } from './Fold';

export function EditionChoice(props: { onChange: (options: Partial<Options>) => void }): JSX.Element {
  const { state } = useDuel();
  return (
    <Choice
      label={t('edition')}
      options={[...EDITIONS, 'oneAtATime'] as const}
      name={(it) => (it === 'oneAtATime' ? t(it) : t(`edition.${it}`))}
      chosen={(it) => (it === 'oneAtATime' ? state().oneAtATime : it === state().edition)}
      onChoose={(it) => props.onChange(it === 'oneAtATime' ? { oneAtATime: !state().oneAtATime } : { edition: it })}
    />
  );
}

/** For the tools, which have no menu. */
export function EditionFold(props: { onChange: (options: Partial<Options>) => void }): JSX.Element {
  const { state } = useDuel();
  return (
    <Fold title={`${t('edition')}: ${t(`edition.${state().edition}`)}`}>
      <EditionChoice onChange={props.onChange} />
    </Fold>
  );
}
