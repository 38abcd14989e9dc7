import { createMemo, createSignal, For, Index, type JSX, Show } from 'solid-js';
import { Choice } from '../../../../ui/Choice';
import { Icon } from '../../../../ui/Icon';
import { card } from '../../../../ui/icons';
import { type Outcome, outcomes } from '../../rules/reader/outcome';
import { type Clause, letter, type Link, MAX_CLAUSES } from '../../rules/reader/state';
import { Fold } from '../sheets/Fold';
import { ClauseCard } from './ClauseCard';
import { ClauseSheet } from './ClauseSheet';
import { PasteSheet } from './PasteSheet';
import { t, useReader } from './table';

const linked = (...links: Link[]): Clause[] => links.map((link) => ({ link }));
const FIRST: Clause[] = [{ link: 'next' }, { link: 'next', may: true }, { link: 'next', condition: true }];
const USUAL = [...FIRST, ...linked('if-you-do', 'then', 'otherwise')];
const RARE = linked('if-you-dont', 'and', 'moved', 'chosen', 'instead', 'anyway');

/** One clause in the result line: nothing if it does not happen, and once for each time it does. */
function steps({ status, times }: Outcome, at: number): string[] {
  const clause = letter(at);
  if (status === 'waiting' || status === 'unsettled') return [`${clause}?`];
  const name = status === 'may' ? t('optional', { clause }) : clause;
  return times > 3 ? [`${name} ×${times}`] : Array<string>(times).fill(name);
}

function AddButtons(props: { clauses: Clause[] }): JSX.Element {
  const { match } = useReader();
  const name = ({ link, may, condition }: Clause): string =>
    t(link !== 'next' ? `link.${link}` : may ? 'may' : condition ? 'if' : 'must');
  return (
    <div class="reader-adds">
      <For each={props.clauses}>
        {(clause) => (
          <button class="button outline" onClick={() => match.play({ type: 'add', clause })}>
            {name(clause)}
          </button>
        )}
      </For>
    </div>
  );
}

export function Effect(): JSX.Element {
  const { match } = useReader();
  const clauses = (): Clause[] => match.state().clauses;
  const found = createMemo(() => outcomes(clauses()));
  const [pasting, setPasting] = createSignal(false);
  const [editing, setEditing] = createSignal<number>();
  const picking = (): boolean => match.state().abilities.length > 1 && !clauses().length;
  const abilities = (): JSX.Element => (
    <div class="reader-column">
      <Choice
        label={t('which')}
        options={[...match.state().abilities.keys()]}
        name={(at) => match.state().abilities[at]}
        chosen={(at) => at === match.state().picked}
        onChoose={(ability) => match.play({ type: 'pick', ability })}
      />
    </div>
  );

  return (
    <>
      <Show when={clauses().length} fallback={picking() ? abilities() : <p class="note">{t('intro')}</p>}>
        <p class="box reader-result" role="status">
          <span class="note">{t('result')}</span>
          <strong data-testid="reader-result">{found().flatMap(steps).join(' → ') || t('nothing')}</strong>
        </p>
        <Show when={match.state().abilities.length}>
          <p class="note">{t('guessed')}</p>
        </Show>
        <ol class="stack">
          <Index each={clauses().map((clause, at) => ({ clause, outcome: found()[at]! }))}>
            {(row, at) => (
              <ClauseCard at={at} clause={row().clause} outcome={row().outcome} onEdit={() => setEditing(at)} />
            )}
          </Index>
        </ol>
      </Show>
      <Show when={!picking() && clauses().length < MAX_CLAUSES}>
        <fieldset class="field">
          <legend>{t('add')}</legend>
          <AddButtons clauses={clauses().length ? USUAL : FIRST} />
          <Show when={clauses().length}>
            <Fold title={t('more')}>
              <AddButtons clauses={RARE} />
            </Fold>
          </Show>
        </fieldset>
      </Show>
      <Show when={match.state().abilities.length > 1 && !picking()}>
        <Fold title={t('others')}>{abilities()}</Fold>
      </Show>
      <button class="button" classList={{ primary: !clauses().length && !picking() }} onClick={() => setPasting(true)}>
        <Icon of={card} />
        {t('paste')}
      </button>
      <Show when={pasting()}>
        <PasteSheet onClose={() => setPasting(false)} />
      </Show>
      <Show when={clauses()[editing() ?? -1]}>
        {(clause) => <ClauseSheet at={editing()!} clause={clause()} onClose={() => setEditing(undefined)} />}
      </Show>
    </>
  );
}
