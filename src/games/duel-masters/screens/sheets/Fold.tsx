import { createSignal, type JSX, Show } from 'solid-js';
import './sheets.css';

/** Keeps rare things out of the way, and out of the page until asked for. */
export function Fold(props: { title: string; open?: boolean; children: JSX.Element }): JSX.Element {
  const [open, setOpen] = createSignal(props.open ?? false);
  return (
    <details class="dm-fold" open={open()} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{props.title}</summary>
      <Show when={open()}>
        <div class="stack">{props.children}</div>
      </Show>
    </details>
  );
}
