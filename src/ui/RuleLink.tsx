import { createContext, createSignal, type JSX, useContext } from 'solid-js';
import type { RuleId } from '../core/rules';
import { Icon } from './Icon';
import { book } from './icons';
import { Turned } from './Sheet';
import { t } from './words';

/** The game whose rules the links inside cite. */
export const GameId = createContext('');

/** The rule that the app shows in a sheet over the screen. */
export const [shownRule, showRule] = createSignal<{ game: string; rule: RuleId; turned?: boolean }>();

export function RuleLink(props: { rule: RuleId; game?: string }): JSX.Element {
  const game = useContext(GameId);
  const turned = useContext(Turned);
  const numbered = (): boolean => /^(\d|qa )/.test(props.rule);
  return (
    <button
      class="rule-link"
      aria-label={numbered() ? t('ruleNumber', { rule: props.rule }) : t('rule')}
      onClick={() => showRule({ game: props.game ?? game, rule: props.rule, turned: turned() })}
    >
      {numbered() ? props.rule : <Icon of={book} />}
    </button>
  );
}
