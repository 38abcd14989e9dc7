import { For, type JSX, Show } from 'solid-js';
import { CardName } from '../../../../cards/table';
import { SEATS } from '../../../../core/seats';
import { Choice } from '../../../../ui/Choice';
import { Sheet } from '../../../../ui/Sheet';
import { cardOf, isDigimon, ownerOf } from '../../rules/cards';
import { BATTLE_TYPES, type Digimon, type Facts, MAX_TEXT, type Option, PILES, readFacts } from '../../rules/state';
import { t } from '../../text/controls';
import { GAME, useDuel } from '../duel';
import { Figure } from '../prompt/Figure';
import { SPEEDS } from './arriving';

function DigimonFacts(props: { digimon: Digimon }): JSX.Element {
  const { state, play, commit } = useDuel();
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
            <Figure
              id={fact}
              label={t(fact)}
              title={t(fact)}
              value={props.digimon[fact]}
              common={fact === 'speed' ? SPEEDS : []}
              onEnter={(value) => note({ [fact]: value })}
              onForget={() => note({ [fact]: undefined })}
            />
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
          <button class="button outline" onClick={() => commit({ type: 'shiftLeft', id: id() })}>
            {t('shiftLeft')}
          </button>
        </Show>
        <Show when={props.digimon.evolving > 0}>
          <button class="button outline" onClick={() => commit({ type: 'takeBack', id: id() })}>
            {t('takeBack')}
          </button>
        </Show>
        <button class="button outline" onClick={() => play({ type: 'evolveNow', id: id() })}>
          {t('evolveNow')}
        </button>
      </div>
    </>
  );
}

/** A Digimon or an Option: its state, where it goes, and whatever the players care to note. */
export function CardSheet(props: { id: number }): JSX.Element {
  const { state } = useDuel();
  return <Show when={cardOf(state(), props.id)}>{(card) => <Details card={card()} />}</Show>;
}

function Details(props: { card: Digimon | Option }): JSX.Element {
  const { called, play, close, commit, actor, intend } = useDuel();
  const { id } = props.card;
  return (
    <Sheet title={called(id)} onClose={close}>
      <div class="row">
        <button class="button" onClick={() => commit({ type: 'turn', id, spent: !props.card.spent })}>
          {t(props.card.spent ? 'makeReady' : 'makeSpent')}
        </button>
        <Show when={isDigimon(props.card) && actor() && actor()!.id !== id}>
          <button class="button" onClick={() => [close(), intend({ actor: id })]}>
            {t('actNow')}
          </button>
        </Show>
      </div>
      <Choice
        label={t('moveTo')}
        options={PILES}
        name={(pile) => t(`pile.${pile}`)}
        onChoose={(to) => commit({ type: 'leave', id, to })}
      />
      <CardName
        game={GAME}
        card={readFacts(props.card)!}
        read={readFacts}
        onChange={(facts) => play({ type: 'describe', id, facts })}
      />
      <Show when={isDigimon(props.card) && props.card}>{(digimon) => <DigimonFacts digimon={digimon()} />}</Show>
    </Sheet>
  );
}
