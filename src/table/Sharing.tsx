import { createEffect, createResource, createSignal, type JSX, on, Show } from 'solid-js';
import { message } from '../core/text';
import { type LinkFault, MAX_LINK, readLink, SHARED, writeLink } from '../match/link';
import { Icon } from '../ui/Icon';
import { share } from '../ui/icons';
import { redirect, route } from '../ui/route';
import { Sheet } from '../ui/Sheet';
import { useTable } from './context';
import { t } from './words';

function ShareSheet(props: { onClose: () => void }): JSX.Element {
  const { match } = useTable();
  const [copied, setCopied] = createSignal(false);
  const [link] = createResource(match.state, async (state) => {
    const packed = await writeLink(state);
    return packed && new URL(`#/${route().path}?${SHARED}=${packed}`, location.href).href;
  });
  return (
    <Sheet title={t('share')} onClose={props.onClose}>
      <Show when={link()} fallback={<p role="status">{link.loading ? '' : t('tooBig', { n: MAX_LINK })}</p>}>
        {(url) => (
          <>
            <label class="field">
              <span>{t('link')}</span>
              <input readOnly value={url()} onFocus={({ currentTarget }) => currentTarget.select()} />
            </label>
            <p class="note">{t('linkNote')}</p>
            {/* Plain HTTP has neither, and there the field is copied by hand. A refusal leaves the same way open. */}
            <div class="row">
              <Show when={navigator.clipboard}>
                <button
                  class="button"
                  onClick={() =>
                    void navigator.clipboard.writeText(url()).then(
                      () => setCopied(true),
                      () => setCopied(false),
                    )
                  }
                >
                  {t(copied() ? 'copied' : 'copy')}
                </button>
              </Show>
              <Show when={'share' in navigator}>
                <button
                  class="button primary"
                  onClick={() => void navigator.share({ url: url() }).catch(() => undefined)}
                >
                  {t('share')}
                </button>
              </Show>
            </div>
          </>
        )}
      </Show>
    </Sheet>
  );
}

export function ShareButton(): JSX.Element {
  const [open, setOpen] = createSignal(false);
  return (
    <>
      <button class="button square" aria-label={t('share')} onClick={() => setOpen(true)}>
        <Icon of={share} />
      </button>
      <Show when={open()}>
        <ShareSheet onClose={() => setOpen(false)} />
      </Show>
    </>
  );
}

/** Puts the situation in the address on the table, as a touch that can be undone. */
export function LinkOpener(props: { read: (data: unknown) => unknown }): JSX.Element {
  const { match } = useTable();
  const [fault, setFault] = createSignal<LinkFault>();
  async function open(packed: string): Promise<void> {
    // A reload must not open it again, over what has been done since.
    redirect(route().path);
    const link = await readLink(packed, props.read);
    if ('fault' in link) setFault(link.fault);
    else match.replace(link.state, message('log.shared'));
  }
  createEffect(on(route, ({ query }) => query.has(SHARED) && void open(query.get(SHARED)!)));
  createEffect(on(match.state, () => setFault(undefined)));
  return (
    <Show when={fault()}>
      {(why) => (
        <p class="box" role="alert">
          {t(why())}
        </p>
      )}
    </Show>
  );
}
