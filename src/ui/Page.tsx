import type { JSX } from 'solid-js';
import { Icon } from './Icon';
import { back } from './icons';
import { t } from './words';

/** A scrolling screen with a title and a way up. */
export const Page = (props: {
  title: string;
  up?: string;
  actions?: JSX.Element;
  children: JSX.Element;
}): JSX.Element => (
  <main class="page stack">
    <header class="page-head">
      <a class="button square quiet" href={`#/${props.up ?? ''}`} aria-label={t(props.up ? 'back' : 'home')}>
        <Icon of={back} />
      </a>
      <h1>{props.title}</h1>
      {props.actions}
    </header>
    {props.children}
  </main>
);
