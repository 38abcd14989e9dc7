import { createSignal, For, type JSX, Match, Show, Switch } from 'solid-js';
import { Choice } from '../../ui/Choice';
import { inLanguage } from '../../ui/language';
import { Sheet } from '../../ui/Sheet';
import type { Field } from '../game';
import { stated } from '../import/cells';
import { refused } from '../import/refusal';
import { forget, saveEdit } from '../library';
import { MAX_TEXT } from '../limits';
import { keysOf, nameKey } from '../names';
import type { Card, Facts } from '../records';
import { langOf } from './CardRow';
import { Trouble } from './parts';
import type { Shelf } from './shelf';
import { refusal, t } from './words';

/** The shortest limit that any game puts on a name. */
const MAX_TYPED = 200;

export const valuesOf = (fact: unknown): unknown[] => (Array.isArray(fact) ? fact : [fact]);

type FieldProps<Kind> = { field: Field & { kind: Kind }; value: unknown; onChange(value: unknown): void };

function Options(props: FieldProps<'one' | 'many'>): JSX.Element {
  const { kind, options, folded, label } = props.field;
  const [open, setOpen] = createSignal(!folded);
  const chosen = (option: string): boolean => valuesOf(props.value).includes(option);
  function toggle(option: string): void {
    if (!option) setOpen(true);
    else if (kind === 'one') props.onChange(chosen(option) ? undefined : option);
    else props.onChange(Object.keys(options).filter((it) => chosen(it) !== (it === option)));
  }
  return (
    <Choice
      label={inLanguage(label)}
      options={open() ? Object.keys(options) : [...Object.keys(options).filter(chosen), '']}
      name={(option) => (option ? inLanguage(options[option]!) : t('choose'))}
      chosen={chosen}
      onChoose={toggle}
    />
  );
}

function Typed(props: FieldProps<'number' | 'text'>): JSX.Element {
  const { field, value } = props;
  function read(input: HTMLInputElement): void {
    const text = input.value.trim();
    if (field.kind !== 'number') return props.onChange(text || undefined);
    const digits = text.normalize('NFKC').replace(/,(?=\d{3})/g, '');
    const infinite = field.unbounded && digits === '∞';
    const valid =
      !text || infinite || ((field.unbounded ? /^-?\d+$/ : /^\d+$/).test(digits) && Math.abs(+digits) <= field.max);
    input.setCustomValidity(valid ? '' : t('whole', { max: field.max }));
    if (valid) props.onChange(infinite ? 'infinite' : text ? Number(digits) : undefined);
  }
  return (
    <label class="field" classList={{ 'cards-wide': field.kind === 'text' }}>
      <span>{inLanguage(field.label)}</span>
      <input
        inputMode={field.kind === 'number' ? 'numeric' : 'text'}
        maxLength={MAX_TYPED}
        value={value === 'infinite' ? '∞' : typeof value === 'number' || typeof value === 'string' ? value : ''}
        onInput={({ currentTarget }) => read(currentTarget)}
      />
    </label>
  );
}

/** Edits a card of the library, or makes a new one from a name. */
export function Editor(props: { shelf: Shelf; card: Card | string; onClose(): void }): JSX.Element {
  const { shelf } = props;
  const { fields, reread, reader } = shelf.game.cards;
  const flags = fields.filter(({ kind }) => kind === 'flag');
  const known = typeof props.card === 'string' ? undefined : props.card;
  const [facts, setFacts] = createSignal<Facts>(known?.facts ?? {});
  const [text, setText] = createSignal(known?.text);
  const [trouble, setTrouble] = createSignal<string>();
  let name!: HTMLInputElement;
  let form!: HTMLFormElement;
  let reading: Promise<unknown> | undefined;
  const set = (key: string, value: unknown): unknown => setFacts({ ...facts(), [key]: value });

  function textChanged(): void {
    const asked = text()!;
    // What follows the arrow is the back of a card that flips.
    const front = asked.split('\n⇄ ')[0]!;
    if (reread)
      reading = shelf
        .ask((work) => work.readText(shelf.game.id, front))
        .then((read) => text() === asked && setFacts(reread(facts(), read)))
        .catch((error: unknown) => setTrouble(refusal(refused(error))));
  }
  async function finish(write: () => Promise<void>): Promise<void> {
    try {
      await write();
      await shelf.reload();
      props.onClose();
    } catch {
      setTrouble(t('notSaved'));
    }
  }
  async function save(): Promise<unknown> {
    setTrouble(undefined);
    const called = (name.value = name.value.trim());
    const same = called === known?.name;
    if (!form.reportValidity()) return;
    if (!same && shelf.cards()?.some((card) => card !== known && card.keys.startsWith(`\n${nameKey(called)}\n`)))
      return setTrouble(t('taken'));
    await reading;
    const card = {
      name: called,
      keys: same ? known.keys : keysOf(called),
      facts: stated({ ...facts(), name: called.slice(0, MAX_TYPED) }),
      text: text(),
    };
    return finish(() => saveEdit(shelf.game.id, card, known?.name));
  }

  const own = (field: Field): { value: unknown; onChange(value: unknown): void } => ({
    get value() {
      return facts()[field.key];
    },
    onChange: (value) => set(field.key, value),
  });
  return (
    <Sheet
      title={t(known ? 'card' : 'newCard')}
      onClose={() => props.onClose()}
      footer={
        <>
          <Show when={known?.own}>
            <button class="button danger" onClick={() => finish(() => forget(shelf.game.id, known!.name))}>
              {t('forget')}
            </button>
          </Show>
          <button class="button primary" onClick={save}>
            {t('save')}
          </button>
        </>
      }
    >
      <Trouble text={trouble()} />
      <form ref={form} class="cards-editor" onSubmit={(event) => event.preventDefault()}>
        <label class="field cards-wide">
          <span>{t('name')}</span>
          <input ref={name} required maxLength={MAX_TYPED} value={known?.name ?? (props.card as string)} />
        </label>
        <label class="field cards-wide">
          <span>{t('text')}</span>
          <textarea
            rows={known?.text ? 5 : 2}
            maxLength={MAX_TEXT}
            lang={langOf(known?.text)}
            value={known?.text ?? ''}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
            onChange={textChanged}
          />
        </label>
        <Show when={reader && text()?.trim() && text() === known?.text}>
          <a class="button outline cards-wide" href={reader!(text()!)}>
            {t('explain')}
          </a>
        </Show>
        <For each={fields}>
          {(field) => (
            <Switch>
              <Match when={(field.kind === 'number' || field.kind === 'text') && field}>
                {(it) => <Typed field={it() as FieldProps<'number' | 'text'>['field']} {...own(field)} />}
              </Match>
              <Match when={'options' in field && field}>{(it) => <Options field={it()} {...own(field)} />}</Match>
              <Match when={field === flags[0]}>
                <Choice
                  label={t('flags')}
                  options={flags}
                  name={({ label }) => inLanguage(label)}
                  chosen={({ key }) => !!facts()[key]}
                  onChoose={({ key }) => set(key, !facts()[key] || undefined)}
                />
              </Match>
            </Switch>
          )}
        </For>
      </form>
    </Sheet>
  );
}
