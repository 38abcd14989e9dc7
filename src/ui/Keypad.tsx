import { createSignal, For, type JSX } from 'solid-js';
import { Icon } from './Icon';
import { erase } from './icons';
import { Sheet } from './Sheet';
import { t } from './words';
import './keypad.css';

const MAX_DIGITS = 7;

/** Asks for one number, without the phone's keyboard. */
export function Keypad(props: {
  title: string;
  /** The usual values, each one touch. */
  common?: readonly number[];
  /** The key beside 0 that suits the game's numbers, such as `000` for powers in thousands. */
  zeros?: string;
  onEnter: (value: number) => void;
  onClose: () => void;
  turned?: boolean;
  children?: JSX.Element;
}): JSX.Element {
  const [digits, setDigits] = createSignal('');
  const type = (key: string): string => setDigits((typed) => String(Number((typed + key).slice(0, MAX_DIGITS))));
  return (
    <Sheet
      title={props.title}
      turned={props.turned}
      onClose={props.onClose}
      footer={
        <>
          <output class="keypad-value">{digits() || '–'}</output>
          <button class="button primary" onClick={() => (digits() ? props.onEnter(Number(digits())) : props.onClose())}>
            {t('ok')}
          </button>
        </>
      }
    >
      {props.children}
      <div class="keypad-common">
        <For each={props.common}>
          {(value) => (
            <button class="button outline" onClick={() => props.onEnter(value)}>
              {value}
            </button>
          )}
        </For>
      </div>
      <div class="keypad" data-repeat>
        <For each={[...'1234567890'.split(''), props.zeros ?? '00']}>
          {(key) => (
            <button class="button" onClick={() => type(key)}>
              {key}
            </button>
          )}
        </For>
        <button class="button" aria-label={t('erase')} onClick={() => setDigits((typed) => typed.slice(0, -1))}>
          <Icon of={erase} />
        </button>
      </div>
    </Sheet>
  );
}
