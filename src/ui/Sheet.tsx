import { createContext, type JSX, onCleanup, onMount, useContext } from 'solid-js';
import { backCloses } from './back-closes';
import { Icon } from './Icon';
import { close } from './icons';
import { t } from './words';
import './sheet.css';

/** True where sheets should face the player across the table. */
export const Turned = createContext<() => boolean>(() => false);

/** A modal panel at the edge of the screen. Render it while it is open; Back, Escape and the backdrop close it. */
export function Sheet(props: {
  title: string;
  onClose: () => void;
  turned?: boolean;
  children: JSX.Element;
  footer?: JSX.Element;
}): JSX.Element {
  let dialog!: HTMLDialogElement;
  // Read once: a sheet that spun round while in use would move under the finger.
  const turned = props.turned ?? useContext(Turned)();
  backCloses(() => props.onClose());
  onMount(() => dialog.showModal());
  onCleanup(() => dialog.close());
  return (
    <dialog
      ref={dialog}
      class="sheet"
      classList={{ turned }}
      aria-label={props.title}
      onCancel={() => props.onClose()}
      onClick={(event) => event.target === dialog && props.onClose()}
    >
      <div class="sheet-head">
        <h2 tabindex="-1">{props.title}</h2>
        <button class="button square quiet" aria-label={t('close')} onClick={() => props.onClose()}>
          <Icon of={close} />
        </button>
      </div>
      <div class="sheet-body stack">{props.children}</div>
      <div class="sheet-foot row">{props.footer}</div>
    </dialog>
  );
}
