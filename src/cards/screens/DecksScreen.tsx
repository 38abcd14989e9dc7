import { nanoid } from 'nanoid';
import { createEffect, createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import { download } from '../../ui/download';
import { Choice } from '../../ui/Choice';
import { inLanguage } from '../../ui/language';
import { inZone, readDeck, rename, total, writeDeck } from '../decks/deck';
import { readList } from '../decks/list';
import { refused } from '../import/refusal';
import { finder } from '../library';
import { changeShelf, onShelf, type SavedDeck } from '../records';
import { DeckCards } from './DeckCards';
import { FileButton, Lines, ShelfPage, Trouble } from './parts';
import type { ScreenProps, Shelf } from './shelf';
import { Verdict } from './Verdict';
import { limits, refusal, t } from './words';

type Draft = Omit<SavedDeck, 'entries'>;

const MAX_TITLE = 80;

/** By game. A list in the making survives a visit to the cards or the rules. */
const drafts = new Map<string, Draft>();

const blank = (): Draft => ({ id: nanoid(), name: '', text: '' });

/** Writing a field that already holds the text would break an IME's composition. */
const showing = (text: () => string) => (field: HTMLInputElement | HTMLTextAreaElement) =>
  createEffect(() => field.value === text() || (field.value = text()));

function Decks(props: { shelf: Shelf }): JSX.Element {
  const { shelf } = props;
  const {
    id: game,
    cards: { deck: rules },
  } = shelf.game;
  const [saved, setSaved] = createSignal<SavedDeck[]>([]);
  const [draft, setDraft] = createSignal(drafts.get(game) ?? blank());
  const [setAside, putAside] = createSignal<Draft>();
  const [trouble, setTrouble] = createSignal<string>();
  const load = async (): Promise<unknown> => setSaved((await onShelf(game, 'decks')) ?? []);
  // The shelf says so when storage cannot be read.
  load().catch(() => undefined);
  createEffect(() => drafts.set(game, draft()));

  const find = createMemo(() => finder(shelf.cards() ?? []));
  const text = createMemo(() => draft().text);
  const format = createMemo(() => draft().format ?? Object.keys(rules.formats ?? {})[0]);
  const deck = createMemo(() => readDeck(text(), rules, find(), format()));
  const stored = (): SavedDeck | undefined => saved().find(({ id }) => id === draft().id);
  const changed = (): boolean => (['name', 'text', 'format'] as const).some((it) => stored()?.[it] !== draft()[it]);
  const title = (): string =>
    (draft().name.trim() || deck().title || t('untitled', { n: saved().length + 1 })).slice(0, MAX_TITLE);

  function edit(change: Partial<Draft>): void {
    setTrouble(undefined);
    setDraft({ ...draft(), ...change });
  }
  function open(next: Draft): void {
    if (changed() && text().trim()) putAside(draft());
    else if (next === setAside()) putAside(undefined);
    setTrouble(undefined);
    setDraft(next);
  }
  async function convert(file: Blob, use: (text: string) => void): Promise<void> {
    const result = await shelf.ask(async (work) => work.deckText(file)).catch(refused);
    if (typeof result === 'string') use(result.replace(/\r\n?/g, '\n'));
    else setTrouble(refusal({ ...result, file: (file as File).name }));
  }
  const openFile = (file: File): Promise<void> =>
    convert(file, (list) =>
      open({
        ...blank(),
        format: draft().format,
        text: list,
        name: (readList(list).title ?? file.name.replace(/\.\w+$/, '')).slice(0, MAX_TITLE),
      }),
    );
  function typed(list: string, pasted: boolean): void {
    edit({ text: list });
    // A pasted deck file, or a table with headings, reads as it would from a file.
    if (
      pasted &&
      /^\s*<[?a-z]|(?:name|名)"?\s*[,;\t|]|[,;\t|]\s*"?(?:card ?)?(?:name|.*名)"?$/im.test(list.slice(0, 2000))
    )
      void convert(new Blob([list]), (plain) => text() === list && edit({ text: plain }));
  }
  async function store(next: (decks: SavedDeck[]) => SavedDeck[]): Promise<void> {
    await changeShelf(game, 'decks', (decks = []) => next(decks))
      .then(load)
      .catch(() => setTrouble(t('notSaved')));
  }
  function save(): void {
    edit({ name: title() });
    const mine = { ...draft(), entries: deck().cards.map(({ name, count, zone }) => ({ name, count, zone })) };
    void store((decks) =>
      [...decks.filter(({ id }) => id !== mine.id), mine].sort((a, b) => a.name.localeCompare(b.name)),
    );
  }

  return (
    <>
      <Show when={saved().length}>
        <Choice
          label={t('savedDecks')}
          options={saved()}
          name={(it) => it.name}
          chosen={(it) => it.id === draft().id}
          onChoose={open}
        />
      </Show>
      <label class="field">
        <span>{t('list')}</span>
        <textarea
          ref={showing(text)}
          data-testid="deck-text"
          rows={7}
          spellcheck={false}
          autocapitalize="off"
          placeholder={t('listHint')}
          onInput={({ currentTarget, data }) => typed(currentTarget.value, (data?.length ?? Infinity) > 20)}
          onChange={({ currentTarget }) => currentTarget.value === text() || typed(currentTarget.value, true)}
        />
      </label>
      <div class="row">
        <FileButton id="deck-file" label={t('openFile')} onFiles={([file]) => void openFile(file!)} />
        <button class="button" onClick={() => open(blank())}>
          {t('newDeck')}
        </button>
      </div>
      <Show when={setAside()}>
        {(it) => (
          <button class="button outline" onClick={() => open(it())}>
            {t('bringBack')}
          </button>
        )}
      </Show>
      <Trouble text={trouble() ?? (deck().refused && t(deck().refused!, limits()))} />
      <dl class="cards-totals">
        <For each={Object.entries(rules.zones).filter(([zone]) => zone !== 'start')}>
          {([zone, name]) => (
            <div class="box">
              <dt class="note">{inLanguage(name)}</dt>
              <dd data-testid={`deck-${zone}`} data-count={total(inZone(deck().cards, zone))}>
                {total(inZone(deck().cards, zone))}
              </dd>
            </div>
          )}
        </For>
      </dl>
      <Show when={deck().unread.length}>
        <section class="box cards-verdict cards-broken">
          <h2>{t('unread')}</h2>
          <Lines lines={deck().unread} />
        </section>
      </Show>
      <Show when={deck().cards.length || rules.restrictions}>
        <Verdict game={shelf.game} deck={deck()} format={format()} find={find()} />
      </Show>
      <Show when={rules.formats}>
        {(formats) => (
          <Choice
            label={t('format')}
            options={Object.keys(formats())}
            name={(it) => inLanguage(formats()[it]!)}
            chosen={(it) => it === format()}
            onChoose={(it) => edit({ format: it })}
          />
        )}
      </Show>
      <Show when={deck().cards.length || stored()}>
        <label class="field">
          <span>{t('deckName')}</span>
          <input
            ref={showing(() => draft().name)}
            maxLength={MAX_TITLE}
            placeholder={title()}
            onInput={({ currentTarget }) => edit({ name: currentTarget.value })}
          />
        </label>
        <div class="row">
          <button class="button" classList={{ primary: changed() }} disabled={!deck().cards.length} onClick={save}>
            {t(changed() ? 'save' : 'saved')}
          </button>
          <button
            class="button"
            onClick={() =>
              download(new File([writeDeck(title(), deck(), rules.zones)], `${title()}.txt`, { type: 'text/plain' }))
            }
          >
            {t('export')}
          </button>
          <Show when={stored()}>
            {/* The list stays on screen, so Save undoes this. */}
            <button class="button danger" onClick={() => store((decks) => decks.filter(({ id }) => id !== draft().id))}>
              {t('delete')}
            </button>
          </Show>
        </div>
        <DeckCards
          shelf={shelf}
          deck={deck()}
          find={find()}
          onRename={(card, to) => edit({ text: rename(text(), card.lines, card.name, to) })}
        />
      </Show>
      <Show when={deck().headings.length}>
        <details class="cards-details">
          <summary>{t('headings', { n: deck().headings.length })}</summary>
          <Lines lines={deck().headings} />
        </details>
      </Show>
    </>
  );
}

export const DecksScreen = (props: ScreenProps): JSX.Element => (
  <ShelfPage {...props} screen="decks">
    {(shelf) => <Decks shelf={shelf} />}
  </ShelfPage>
);
