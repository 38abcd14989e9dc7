import { createSignal, For, type JSX, Show } from 'solid-js';
import { other, type Seat, SEATS } from '../../../../core/seats';
import { Choice } from '../../../../ui/Choice';
import { Keypad } from '../../../../ui/Keypad';
import { Sheet } from '../../../../ui/Sheet';
import { fighter } from '../../rules/battle';
import { REMOVALS, type Scope } from '../../rules/commands';
import { characters, ownerOf, valueOf } from '../../rules/field';
import { ATTACK_TYPES, type Change, type Character, DURATIONS, type Link, type State, STATS } from '../../rules/state';
import { t } from '../../text/controls';
import { useDuel } from '../duel';
import { AMOUNTS } from './values';

const GROUPS: readonly (readonly Seat[])[] = [['p1'], ['p2'], SEATS];
const WAYS = STATS.flatMap((of) => [1, -1].map((sign) => ({ of, sign })));

/** The target to propose on that side: its fighter, else its newest character that the card can affect. */
export function likely(state: State, seat: Seat, { source }: Link): Scope {
  const character =
    (state.battle && fighter(state, state.battle, seat)) ??
    state.players[seat].field.findLast(({ type }) => source !== 'physical' || type === source);
  return character ? { id: character.id } : { seats: [seat] };
}

function ScopePicker(props: { scope: Scope; onChoose(scope: Scope): void }): JSX.Element {
  const { state, name, label } = useDuel();
  const id = (): number | undefined => ('id' in props.scope ? props.scope.id : undefined);
  const caption = (character: Character): JSX.Element => (
    <span>
      {label(character)} <span class="note">{valueOf(character, 'attack')}</span>
      <small class="md-owner">{name(ownerOf(state(), character.id))}</small>
    </span>
  );
  return (
    <>
      <Choice
        label={t('target')}
        options={[...characters(state()), undefined]}
        name={(character) => (character ? caption(character) : t('several'))}
        chosen={(character) => character?.id === id()}
        onChoose={(character) => {
          if (character) props.onChoose({ id: character.id });
          else if (id()) props.onChoose({ seats: [ownerOf(state(), id()!)] });
        }}
      />
      <Show when={'seats' in props.scope && props.scope}>
        {(group) => (
          <>
            <Choice
              label={t('whose')}
              options={GROUPS}
              name={([seat, second]) => (second ? t('both') : name(seat!))}
              chosen={(seats) => seats.join() === group().seats.join()}
              onChoose={(seats) => props.onChoose({ ...group(), seats })}
            />
            <Choice
              label={t('type')}
              options={[undefined, ...ATTACK_TYPES]}
              name={(type) => t(type ?? 'anyType')}
              chosen={(type) => type === group().type}
              onChoose={(type) => props.onChoose({ ...group(), type })}
            />
            <p class="note">{t('presentOnly')}</p>
          </>
        )}
      </Show>
    </>
  );
}

/** A change to a value, with its scope and duration: by the chain's `link`, or recorded on the character `id`. */
export function ChangeSheet(props: { link?: Link; id?: number }): JSX.Element {
  const { state, cause, close } = useDuel();
  const [way, setWay] = createSignal(WAYS[0]!);
  const [until, setUntil] = createSignal<Change['until']>('turn');
  const [picked, pick] = createSignal<Scope>();
  function scope(): Scope {
    const { link } = props;
    return (
      picked() ?? (link ? likely(state(), way().sign > 0 ? link.seat : other(link.seat), link) : { id: props.id! })
    );
  }
  return (
    <Keypad
      title={t('changeValue')}
      common={AMOUNTS[way().of]}
      onClose={close}
      onEnter={(n) =>
        cause(
          { do: 'change', scope: scope(), change: { of: way().of, by: way().sign * n, until: until() } },
          Boolean(props.link),
        )
      }
    >
      <div class="md-tight">
        <Choice
          label={t('change')}
          options={WAYS}
          name={({ of, sign }) => t(`way.${of}`, { sign: sign > 0 ? '+' : '−' })}
          chosen={(it) => it === way()}
          onChoose={setWay}
        />
        <ScopePicker scope={scope()} onChoose={pick} />
        <Choice
          label={t('lasts')}
          options={DURATIONS.filter((it) => it !== 'battle' || state().battle)}
          name={(it) => t(`until.${it}`)}
          chosen={(it) => it === until()}
          onChoose={setUntil}
        />
      </div>
    </Keypad>
  );
}

export function Removals(props: { scope: Scope; linked?: boolean }): JSX.Element {
  const { cause } = useDuel();
  return (
    <div class="chips">
      <For each={REMOVALS}>
        {(how) => (
          <button
            class="button outline danger"
            onClick={() => cause({ do: 'remove', scope: props.scope, how }, props.linked)}
          >
            {t(how)}
          </button>
        )}
      </For>
    </div>
  );
}

const TITLES = { remove: 'leaves', switch: 'switchTitle', twice: 'twiceTitle' } as const;

export function TargetSheet(props: { link: Link; does: keyof typeof TITLES }): JSX.Element {
  const { state, cause, close } = useDuel();
  const { link, does } = props;
  const [scope, setScope] = createSignal(likely(state(), does === 'remove' ? other(link.seat) : link.seat, link));
  return (
    <Sheet
      title={t(TITLES[does])}
      onClose={close}
      footer={
        does === 'remove' ? (
          <Removals scope={scope()} linked />
        ) : (
          <button class="button primary" onClick={() => cause({ do: does, scope: scope() }, true)}>
            {t('apply')}
          </button>
        )
      }
    >
      <ScopePicker scope={scope()} onChoose={setScope} />
    </Sheet>
  );
}
