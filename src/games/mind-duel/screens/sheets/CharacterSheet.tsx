import { createSignal, For, type JSX, Show } from 'solid-js';
import { Choice } from '../../../../ui/Choice';
import { Icon } from '../../../../ui/Icon';
import * as icons from '../../../../ui/icons';
import { Sheet } from '../../../../ui/Sheet';
import { find, mayAttack, ownerOf, signed } from '../../rules/field';
import { ATTACK_TYPES, type Change, type Character, IMMUNITIES, type Stat, STATS } from '../../rules/state';
import { t } from '../../text/controls';
import { statName } from '../board/looks';
import { useDuel } from '../duel';
import { ChangeSheet, Removals } from './EffectSheets';
import { CharacterName } from './known';
import { ValuePad } from './values';
import './sheets.css';

const MARKS = ['switched', 'twiceTitle', 'hasAttacked'] as const;

export function CharacterSheet(props: { id: number }): JSX.Element {
  const { state } = useDuel();
  return <Show when={find(state(), props.id)}>{(character) => <Details character={character()} />}</Show>;
}

function Details(props: { character: Character }): JSX.Element {
  const { state, play, name, label, open, close } = useDuel();
  const { id } = props.character;
  const owner = ownerOf(state(), id);
  const [asking, setAsking] = createSignal<Stat>();
  const describe = (facts: Partial<Character>): void => play({ type: 'describe', id, facts });
  const told = ({ of, by, until }: Change): string =>
    `${statName(props.character, of)} ${signed(by)} · ${t(`until.${until}`)}`;

  function marked(mark: (typeof MARKS)[number]): boolean {
    const { character } = props;
    return { switched: character.switched, twiceTitle: character.twice, hasAttacked: !mayAttack(character) }[mark];
  }
  function toggle(mark: (typeof MARKS)[number]): void {
    if (mark === 'switched') play({ type: 'effect', effect: { do: 'switch', scope: { id } } });
    else if (mark === 'twiceTitle') describe({ twice: !marked(mark) });
    else describe({ attacks: marked(mark) ? 0 : props.character.twice ? 2 : 1 });
  }

  return (
    <Sheet title={`${name(owner)} · ${label(props.character)}`} onClose={close}>
      <div class="row">
        <For each={STATS}>
          {(stat) => (
            <button class="button tile md-printed" onClick={() => setAsking(stat)}>
              <b>{props.character[stat] ?? '?'}</b> {statName(props.character, stat)}
            </button>
          )}
        </For>
        <button class="button" onClick={() => open(() => <ChangeSheet id={id} />)}>
          {t('do.change')}
        </button>
      </div>
      <For each={props.character.changes}>
        {(change, index) => (
          <button
            class="button outline md-change"
            aria-label={t('endChange', { what: told(change) })}
            onClick={() => describe({ changes: props.character.changes.toSpliced(index(), 1) })}
          >
            {told(change)}
            <Icon of={icons.close} />
          </button>
        )}
      </For>
      <Removals scope={{ id }} />
      <Choice label={t('thisTurn')} options={MARKS} name={t} chosen={marked} onChoose={toggle} />
      <div class="md-pair">
        <Choice
          label={t('type')}
          options={ATTACK_TYPES}
          name={t}
          chosen={(type) => type === props.character.type}
          onChoose={(type) => describe({ type })}
        />
        <Choice
          label={t('immune')}
          options={IMMUNITIES}
          name={(to) => t(`immune.${to}`)}
          chosen={(to) => props.character.immune.includes(to)}
          onChoose={(to) =>
            describe({ immune: IMMUNITIES.filter((it) => props.character.immune.includes(it) !== (it === to)) })
          }
        />
      </div>
      <CharacterName character={props.character} />
      <Show when={asking()} keyed>
        {(stat) => (
          <ValuePad character={props.character} stat={stat} onDone={() => setAsking()} onClose={() => setAsking()} />
        )}
      </Show>
    </Sheet>
  );
}
