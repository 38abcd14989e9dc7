import { For, type JSX, Show } from 'solid-js';
import { Choice } from '../../../../ui/Choice';
import { Icon } from '../../../../ui/Icon';
import { alert, check, close, dots, pencil } from '../../../../ui/icons';
import { RuleLink } from '../../../../ui/RuleLink';
import { Stepper } from '../../../../ui/Stepper';
import type { Outcome } from '../../rules/reader/outcome';
import { ANSWERS, type Clause, letter, MAX_COUNT } from '../../rules/reader/state';
import { t, useReader } from './table';

const ICONS = { yes: check, no: close, waiting: dots, unsettled: alert };

export function ClauseCard(props: { at: number; clause: Clause; outcome: Outcome; onEdit: () => void }): JSX.Element {
  const { match, say } = useReader();
  const name = (): { clause: string } => ({ clause: letter(props.at) });
  const change = (change: Partial<Clause>): void => match.play({ type: 'change', at: props.at, change });
  const tone = (): keyof typeof ICONS => {
    const { status, times } = props.outcome;
    return status === 'waiting' || status === 'unsettled' ? status : times ? 'yes' : 'no';
  };
  const opening = (): string =>
    [props.at > 0 && props.clause.link !== 'next' && t(`link.${props.clause.link}`), props.clause.condition && t('if')]
      .filter(Boolean)
      .join(' · ');
  const countQuestion = (): string => t(`ask.${props.clause.link as 'moved' | 'chosen' | 'instead'}`);

  return (
    <li
      class="box reader-clause"
      classList={{ under: props.outcome.depth > 0 }}
      data-testid="clause"
      data-status={props.outcome.status}
      data-tone={tone()}
    >
      <div class="reader-head">
        <h2 class="reader-letter" aria-label={t('clause', name())}>
          {name().clause}
        </h2>
        <strong>{opening()}</strong>
        <button class="button outline" onClick={() => change({ may: !props.clause.may })}>
          {t(props.clause.may ? 'may' : 'must')}
        </button>
        <button class="button square quiet" aria-label={t('edit', name())} onClick={() => props.onEdit()}>
          <Icon of={pencil} />
        </button>
      </div>
      <Show when={props.clause.text}>
        <p class="reader-text">{props.clause.text}</p>
      </Show>
      <Show when={props.clause.link === 'moved' && props.outcome.asks.includes('count')}>
        <Stepper
          label={t('needs')}
          value={props.clause.needs ?? 0}
          max={MAX_COUNT}
          onChange={(needs) => change({ needs })}
        />
      </Show>
      <For each={props.outcome.asks}>
        {(ask) =>
          ask === 'count' ? (
            <Show
              when={props.clause.count !== undefined}
              fallback={
                <Choice
                  label={countQuestion()}
                  options={[0, 1, 2, 3, 4]}
                  name={String}
                  onChoose={(count) => change({ count })}
                />
              }
            >
              <Stepper
                label={countQuestion()}
                value={props.clause.count ?? 0}
                max={MAX_COUNT}
                onChange={(count) => change({ count })}
              />
            </Show>
          ) : ask === 'condition' ? (
            <Choice
              label={t('ask.condition')}
              options={[true, false]}
              name={(met) => t(met ? 'yes' : 'no')}
              chosen={(met) => met === props.clause.met}
              onChoose={(met) => change({ met })}
            />
          ) : (
            <Choice
              label={t('ask.answer', name())}
              options={ANSWERS}
              name={(answer) => t(`is.${answer}`)}
              chosen={(answer) => answer === props.clause.answer}
              onChoose={(answer) =>
                match.play({
                  type: 'answer',
                  at: props.at,
                  answer: answer === props.clause.answer ? undefined : answer,
                })
              }
            />
          )
        }
      </For>
      <div class="reader-verdict">
        <Icon of={ICONS[tone()]} />
        <p>
          <strong>{t(`is.${props.outcome.status}`)}</strong>
          {say(props.outcome.why)}
        </p>
        <RuleLink rule={props.outcome.rule} />
      </div>
    </li>
  );
}
