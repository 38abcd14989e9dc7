import { createMemo, createResource, createSignal, For, type JSX, on, Show } from 'solid-js';
import { CardName, cardText } from '../../../../cards/table';
import { Choice } from '../../../../ui/Choice';
import { Keypad } from '../../../../ui/Keypad';
import {
  type Ability,
  CIVILIZATIONS,
  type Face,
  KEYWORDS,
  KINDS,
  type Moment,
  MOMENTS,
  type Power,
} from '../../rules/face';
import { t } from '../../text/sheets';
import { showPower } from '../board/looks';
import { readFace } from '../deck';
import { toggleAbility, toggleCivilization, toggleTrigger } from './edits';
import { Fold } from './Fold';
import { PowerKeypad } from './PowerPad';

const COMMON_KEYWORDS: Ability[] = [
  'blocker',
  'speed-attacker',
  'mach-fighter',
  'double-breaker',
  'triple-breaker',
  'slayer',
];
const COMMON_TRIGGERS: Moment[] = ['enters', 'attacks', 'destroyed', 'turn-start', 'turn-end'];
const COSTS = [1, 2, 3, 4, 5, 6, 7, 8];
const POWERS = ['power', 'powerAttacker', 'hyperPower'] as const;
const SPECIAL = {
  evolution: () => t('evolution'),
  twinpact: () => t('twinpact'),
  powerVaries: () => `${t('power')}: ${t('varies')}`,
};

interface Editing {
  face: Face;
  onChange: (face: Face) => void;
}

export function Civilizations(props: Editing): JSX.Element {
  const colourless = (): boolean => props.face.civilizations?.length === 0;
  return (
    <Choice
      label={t('civilizations')}
      options={[...CIVILIZATIONS, 'multicolour', 'colourless'] as const}
      name={(it) =>
        it === 'colourless' || it === 'multicolour' ? (
          t(it)
        ) : (
          <span class={`dm-cost ${it}`}>{t(`civilization.${it}`)}</span>
        )
      }
      chosen={(it) =>
        it === 'colourless'
          ? colourless()
          : it === 'multicolour'
            ? (props.face.multicolour ?? false)
            : (props.face.civilizations?.includes(it) ?? false)
      }
      onChoose={(it) => {
        if (it === 'colourless') props.onChange({ ...props.face, civilizations: colourless() ? undefined : [] });
        else if (it === 'multicolour')
          props.onChange({ ...props.face, multicolour: !props.face.multicolour || undefined });
        else props.onChange(toggleCivilization(props.face, it));
      }}
    />
  );
}

export const CardType = (props: Editing): JSX.Element => (
  <Choice
    label={t('kind')}
    options={KINDS}
    name={(kind) => t(`kind.${kind}`)}
    chosen={(kind) => kind === (props.face.kind ?? 'creature')}
    onChoose={(kind) => props.onChange({ ...props.face, kind })}
  />
);

/** What is printed on a card. All of it is optional. `children` join the rarely needed part. */
export function FaceEditor(props: Editing & { children?: JSX.Element }): JSX.Element {
  const [asking, setAsking] = createSignal<(typeof POWERS)[number]>();
  const [costing, setCosting] = createSignal(false);
  // What the card was known to have is never hidden in a fold. It is settled once, so that no button moves.
  const name = createMemo(() => props.face.name);
  const [text] = createResource(name, (it) => cardText('duel-masters', it));
  const known = createMemo(on(name, () => [props.face.abilities, props.face.triggers, props.face.maybe].flat()));
  const split = <T extends Ability | Moment>(all: readonly T[], common: readonly T[], shown: boolean): T[] =>
    all.filter((it) => (common.includes(it) || known().includes(it)) === shown);
  const change = (facts: Face): void => props.onChange({ ...props.face, ...facts });
  const powerButton = (which: (typeof POWERS)[number]): JSX.Element => (
    <button class="button" onClick={() => setAsking(which)}>
      {t(which)}: {props.face[which] === undefined ? '?' : showPower(props.face[which])}
    </button>
  );
  const doubt = (it: Ability | Moment): string => (props.face.maybe?.includes(it) ? '?' : '');
  const keywords = (options: () => Ability[]): JSX.Element => (
    <Choice
      label={t('keywords')}
      options={options()}
      name={(it) => t(`ability.${it}`) + doubt(it)}
      chosen={(it) => props.face.abilities?.includes(it) ?? false}
      onChoose={(it) => props.onChange(toggleAbility(props.face, it))}
    />
  );
  const triggers = (options: () => Moment[]): JSX.Element => (
    <Choice
      label={t('triggers')}
      options={options()}
      name={(it) => t(`cause.${it}`) + doubt(it)}
      chosen={(it) => props.face.triggers?.includes(it) ?? false}
      onChoose={(it) => props.onChange(toggleTrigger(props.face, it))}
    />
  );
  function enter(power?: Power): void {
    const which = asking()!;
    setAsking(undefined);
    change({ [which]: which === 'powerAttacker' && power === 'infinite' ? undefined : power });
  }

  return (
    <>
      <div class="row">
        {powerButton('power')}
        <button class="button" onClick={() => setCosting(true)}>
          {t('cost')}: {props.face.cost ?? '?'}
        </button>
      </div>
      <div class="stack dm-compact">
        <Civilizations face={props.face} onChange={props.onChange} />
        {keywords(() => split(KEYWORDS, COMMON_KEYWORDS, true))}
        {triggers(() => split(MOMENTS, COMMON_TRIGGERS, true))}
        <CardName game="duel-masters" card={props.face} read={readFace} onChange={props.onChange} />
        <Show when={name() && text.latest}>
          {(it) => (
            <a class="button outline" href={`#/reader?${new URLSearchParams({ text: it() }).toString()}`}>
              {t('readText')}
            </a>
          )}
        </Show>
        <Fold title={t('moreKeywords')}>
          <div class="row">
            <For each={POWERS.slice(1)}>{powerButton}</For>
          </div>
          {keywords(() => split(KEYWORDS, COMMON_KEYWORDS, false))}
        </Fold>
        <Fold title={t('moreTriggers')}>{triggers(() => split(MOMENTS, COMMON_TRIGGERS, false))}</Fold>
        <Fold title={t('special')} open={props.face.kind !== undefined && props.face.kind !== 'creature'}>
          {props.children}
          <CardType face={props.face} onChange={props.onChange} />
          <Choice
            label={t('is')}
            options={['evolution', 'twinpact', 'powerVaries', 'hyperspatial', 'gr'] as const}
            name={(it) =>
              it === 'hyperspatial' || it === 'gr' ? t('returnsTo', { zone: t(`zone.${it}`) }) : SPECIAL[it]()
            }
            chosen={(it) => (it === 'hyperspatial' || it === 'gr' ? props.face.home === it : (props.face[it] ?? false))}
            onChoose={(it) =>
              change(
                it === 'hyperspatial' || it === 'gr'
                  ? { home: props.face.home === it ? undefined : it }
                  : { [it]: !props.face[it] },
              )
            }
          />
        </Fold>
      </div>
      <Show when={costing()}>
        <Keypad
          title={t('cost')}
          common={COSTS}
          onEnter={(cost) => {
            setCosting(false);
            change({ cost });
          }}
          onClose={() => setCosting(false)}
        />
      </Show>
      <Show when={asking()}>
        {(which) => <PowerKeypad title={t(which())} onEnter={enter} onClose={() => setAsking(undefined)} />}
      </Show>
    </>
  );
}
