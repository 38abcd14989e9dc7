import { createEffect, For, type JSX, Show } from 'solid-js';
import { Choice } from '../../ui/Choice';
import { download } from '../../ui/download';
import { inLanguage } from '../../ui/language';
import { inZone, rename, total, writeDeck } from '../decks/deck';
import { DeckCards } from './DeckCards';
import { MAX_TITLE, openDesk } from './desk';
import { FileButton, Lines, Trouble } from './parts';
import type { ScreenProps, Shelf } from './shelf';
import { ShelfPage } from './ShelfPage';
import { Verdict } from './Verdict';
import { limits, t } from './words';

/** A phone keyboard's clipboard pastes as typing, but more characters at once than anyone types. */
const PASTED = 20;

/** Writing a field that already holds the text would break an IME's composition. */
const showing = (text: () => string) => (field: HTMLInputElement | HTMLTextAreaElement) =>
  createEffect(() => field.value === text() || (field.value = text()));

function Decks(props: { shelf: Shelf }): JSX.Element {
  const { shelf } = props;
  const rules = shelf.game.cards.deck;
  const desk = openDesk(shelf);
  const { saved, draft, setAside, deck, find, format, title, stored, changed, trouble, edit, open } = desk;
  const text = (): string => draft().text;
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
          onInput={({ currentTarget: { value }, inputType }) =>
            value.length - text().length > PASTED || inputType === 'insertFromPaste'
              ? desk.paste(value)
              : edit({ text: value })
          }
          onChange={({ currentTarget }) => currentTarget.value === text() || desk.paste(currentTarget.value)}
        />
      </label>
      <div class="chips">
        <FileButton id="deck-file" label={t('openFile')} onFiles={([file]) => void desk.openFile(file!)} />
        <button class="button" onClick={() => open()}>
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
        <div class="chips">
          <button class="button" classList={{ primary: changed() }} disabled={!deck().cards.length} onClick={desk.save}>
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
            <button class="button danger" onClick={desk.remove}>
              {t('delete')}
            </button>
          </Show>
        </div>
        <Show when={!changed()}>
          <p class="note">{t('howToUse')}</p>
        </Show>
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
