import { createSignal, For, type JSX, Show } from 'solid-js';
import { CardName } from '../../../cards/table';
import { SEATS } from '../../../core/seats';
import { useTable } from '../../../table/context';
import { Choice } from '../../../ui/Choice';
import { Keypad } from '../../../ui/Keypad';
import { Sheet } from '../../../ui/Sheet';
import { cardOf, isDigimon, mention, ownerOf } from '../rules/cards';
import { BATTLE_TYPES, type Digimon, type Facts, MAX_TEXT, type Option, PILES, readFacts } from '../rules/state';
import { t } from '../text/words';
import { useBoard } from './board';
import { SPEEDS } from './Speed';

function DigimonFacts(props: { digimon: Digimon }): JSX.Element {
  const { state, play, finish } = useBoard();
  const [asking, ask] = createSignal<'speed' | 'hp'>();
  const id = (): number => props.digimon.id;
  const note = (facts: Facts): void => play({ type: 'describe', id: id(), facts });
  const factions = (): string[] => [
    ...new Set(SEATS.flatMap((seat) => state().players[seat].digimon.flatMap(({ faction }) => faction ?? []))),
  ];
  const tiedOnTheLeft = (): boolean => {
    const line = state().players[ownerOf(state(), id())!].digimon;
    const left = line[line.findIndex((digimon) => digimon.id === id()) - 1];
    return left !== undefined && left.speed === props.digimon.speed;
  };
  return (
    <>
      <div class="row">
        <For each={['speed', 'hp'] as const}>
          {(fact) => (
            <button class="button outline da-figure" onClick={() => ask(fact)}>
              <small>{t(fact)}</small> {props.digimon[fact] ?? '?'}
            </button>
          )}
        </For>
      </div>
      <Choice
        label={t('battleType')}
        options={BATTLE_TYPES}
        name={(type) => type}
        chosen={(type) => type === props.digimon.type}
        onChoose={(type) => note({ type: type === props.digimon.type ? undefined : type })}
      />
      <label class="field">
        <span>{t('faction')}</span>
        <input
          list="da-factions"
          maxLength={MAX_TEXT}
          value={props.digimon.faction ?? ''}
          onChange={({ currentTarget }) => note({ faction: currentTarget.value.trim() })}
        />
        <datalist id="da-factions">
          <For each={factions()}>{(faction) => <option value={faction} />}</For>
        </datalist>
      </label>
      <div class="chips">
        <Show when={tiedOnTheLeft()}>
          <button class="button outline" onClick={() => finish({ type: 'shiftLeft', id: id() })}>
            {t('shiftLeft')}
          </button>
        </Show>
        <Show when={props.digimon.evolving > 0}>
          <button class="button outline" onClick={() => finish({ type: 'takeBack', id: id() })}>
            {t('takeBack')}
          </button>
        </Show>
        <button class="button outline" onClick={() => [play({ type: 'evolveNow', id: id() }), ask('speed')]}>
          {t('evolveNow')}
        </button>
      </div>
      <Show when={asking()} keyed>
        {(fact) => (
          <Keypad
            title={t(fact)}
            common={fact === 'speed' ? SPEEDS : []}
            onEnter={(value) => [ask(), note({ [fact]: value })]}
            onClose={() => ask()}
          >
            <button class="button outline" onClick={() => [ask(), note({ [fact]: undefined })]}>
              {t('forget')}
            </button>
          </Keypad>
        )}
      </Show>
    </>
  );
}

/** A Digimon or an Option: its state, where it goes, and whatever the players care to note. */
export function CardSheet(props: { id: number }): JSX.Element {
  const { state } = useBoard();
  return <Show when={cardOf(state(), props.id)}>{(card) => <Details card={card()} />}</Show>;
}

function Details(props: { card: Digimon | Option }): JSX.Element {
  const { say } = useTable();
  const { state, play, close, finish, actor, chooseActor } = useBoard();
  const { id } = props.card;
  return (
    <Sheet title={say(mention(state(), id))} onClose={close}>
      <div class="row">
        <button class="button" onClick={() => finish({ type: 'turn', id, spent: !props.card.spent })}>
          {t(props.card.spent ? 'makeReady' : 'makeSpent')}
        </button>
        <Show when={isDigimon(props.card) && actor() && actor()!.id !== id}>
          <button class="button" onClick={() => [close(), chooseActor(id)]}>
            {t('actNow')}
          </button>
        </Show>
      </div>
      <Choice
        label={t('moveTo')}
        options={PILES}
        name={(pile) => t(`pile.${pile}`)}
        chosen={() => false}
        onChoose={(to) => finish({ type: 'leave', id, to })}
      />
      <CardName
        game="digimon-alpha"
        card={readFacts(props.card)!}
        read={readFacts}
        onChange={(facts) => play({ type: 'describe', id, facts })}
      />
      <Show when={isDigimon(props.card) && props.card}>{(digimon) => <DigimonFacts digimon={digimon()} />}</Show>
    </Sheet>
  );
}
